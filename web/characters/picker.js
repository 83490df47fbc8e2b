// Choosing a computer opponent: a row of characters from the weakest, "My match", and any rating.

import { el, fill, svg } from "../dom.js";
import { askAsLearner } from "../learner.js";
import { recall } from "../memory.js";
import { computerName } from "../names.js";
import { choices } from "../parts/fields.js";
import { icon } from "../parts/icons.js";
import { who } from "../who.js";
import { catalogue, say } from "../words.js";
import { characterName, portrait, roleOf } from "./cast.js";

/** The two choices that are not one computer player. */
export const [MY_MATCH, ANY_RATING] = ["match", "rated"];
const TOP_LEVEL = 8;

/** Many pupils use a club's tablet, so there it takes a member. */
export const hasMatch = () => !who.tablet || Boolean(who.member);

export class Picker {
  element = el("div", { class: "characters" });
  #caption = el("p", { class: "caption" });
  #slider = el("input", { type: "range", name: "rating", step: 50, "aria-label": say("character-any-rating") });
  /** Counts the captions, so that a late answer is not written over a newer one. */
  #shown = 0;

  /** @param {string[]} levels @param {string} level The one that is chosen. @param {string} rating */
  draw(levels, level, rating) {
    const { least, most } = catalogue.ratings;
    Object.assign(this.#slider, { min: least, max: most, value: rating });
    const tiles = choices(say("web-level"), "level", levels.map(tile), level);
    // On a phone the slider appears behind the Play button. It is shown once the form has heard of the change.
    tiles.addEventListener("change", () => setTimeout(() => this.#slider.scrollIntoView({ block: "nearest" })));
    fill(this.element, tiles, this.#caption, this.#slider);
    return this.element;
  }

  /** Says who is chosen, and how strong that is. @param {string} level @param {Game} game */
  async describe(level, game) {
    const [caption, shown] = [this.#caption, ++this.#shown];
    const rating = catalogue.ratings.games.includes(game) && catalogue.ratings.levels[Number(level) - 1];
    this.#slider.hidden = level !== ANY_RATING;
    if (level === MY_MATCH) {
      caption.textContent = say("character-about-match");
      const asked = { game, name: recall("name", "") };
      /** @type {MyMatch | null} */
      const found = await askAsLearner("my-match", asked).catch(() => null);
      if (found && shown === this.#shown) caption.append(" ", say("character-match-now", { rating: found.rating }));
    } else if (!roleOf(level)) caption.textContent = computerName(level);
    else {
      const about = say(`character-about-${level}`, { rating: this.#slider.value });
      caption.textContent = rating ? `${about} ${say("character-rating", { rating })}` : about;
    }
  }
}

/** @param {string} level @returns {[string, ...(Node | string)[]]} */
function tile(level) {
  const name = (/** @type {string} */ text) => el("small", {}, text);
  const plain = (/** @type {Node} */ picture) => el("span", { class: "portrait" }, picture);
  if (level === MY_MATCH) return [level, portrait("rated") ?? "", name(say("character-my-match"))];
  if (level === ANY_RATING) return [level, plain(icon("slider")), name(say("character-other"))];
  const picture = portrait(level);
  if (!picture) return [level, plain(icon("board")), name(computerName(level))];
  return [level, picture, name(characterName(level)), meter(level)];
}

/** The strength for someone who cannot read: a bar that grows, and turns from green to red. @param {string} level */
function meter(level) {
  const share = level === "perfect" ? 1 : (Number(level) || 0) / TOP_LEVEL;
  const label = say("web-level-name", { who: level });
  return svg(
    "svg",
    { class: "meter", viewBox: "0 0 40 5", role: "img", "aria-label": label },
    svg("rect", { width: 40, height: 5, rx: 2.5 }),
    svg("rect", { width: 2 + 38 * share, height: 5, rx: 2.5, fill: `hsl(${135 * (1 - share)}, 70%, 45%)` }),
  );
}

// The form that starts a game.

import { el, fill } from "../dom.js";
import { recall, remember } from "../memory.js";
import { computerName, emblem, sideName, SIDES } from "../names.js";
import { checkbox, choices, field, nameField, select } from "../parts/fields.js";
import { showHowToPlay } from "../parts/how-to-play.js";
import { figure } from "../parts/icons.js";
import { say } from "../words.js";

/** `side` and `first` are a side's index, so that they mean something in either game. */
const DEFAULTS = {
  game: "chess",
  against: "computer",
  level: "2",
  side: "0",
  clock: "",
  minutes: "20",
  seconds: "10",
  size: "5",
  first: "",
  chess960: "",
  listed: "",
  position: "",
};
const LEVELS = ["random", "1", "2", "3", "4", "5", "6", "7", "8"];
const CLOCKS = ["1+0", "3+2", "5+3", "10+5", "15+10", "30+20"];

/** @param {string} who */
const levelName = (who) => (who.includes(":") ? computerName(who) : say("web-level-name", { who }));

/** The level that this browser last chose, if it plays every game. */
export function usualLevel() {
  const { level } = recall("choices", DEFAULTS);
  return LEVELS.includes(level) ? level : DEFAULTS.level;
}

export class NewGameForm {
  #fields = el("div", { class: "fields" });
  #fault = el("p", { class: "fault", role: "alert" });
  #play = el("button", { class: "primary large", name: "play" });
  element = el(
    "form",
    { class: "card new-game" },
    el("h1", {}, say("web-new-game")),
    this.#fields,
    this.#fault,
    this.#play,
  );
  /** @type {string[]} */
  #engines = [];
  #hasOptionsOpen;
  #chosen;

  /**
   * @param {Record<string, string>} given Choices that come with the address.
   * @param {{change: () => void, submit: () => void}} listener
   */
  constructor(given, listener) {
    this.#chosen = { ...DEFAULTS, ...recall("choices", {}), position: "", chess960: "", ...given };
    if (!Object.hasOwn(SIDES, this.#chosen.game)) this.#chosen.game = DEFAULTS.game;
    this.#hasOptionsOpen = Boolean(this.#chosen.position);
    this.#draw();
    this.element.addEventListener("input", (event) => {
      this.#note(/** @type {HTMLInputElement} */ (event.target));
      listener.change();
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      listener.submit();
    });
  }

  get game() {
    return /** @type {Game} */ (this.#chosen.game);
  }

  /** The part of a request that decides the first position. */
  get setup() {
    const { game } = this;
    const { position, size, first, chess960 } = this.#chosen;
    if (game === "chess") return { game, position: position.trim() || null, chess960: Boolean(chess960) };
    if (position.trim()) return { game, position };
    return { game, size: Math.abs(Math.trunc(Number(size))) || 0, first: first ? SIDES[game][Number(first)] : null };
  }

  get request() {
    const { against, side, clock, minutes, seconds, listed } = this.#chosen;
    const [initial, increment] = (clock === "custom" ? [minutes, seconds] : clock.split("+")).map(Number);
    return {
      type: "create",
      ...this.setup,
      name: recall("name", ""),
      side: SIDES[this.game][Number(side)] ?? "random",
      clock: clock ? { initial_ms: Math.round(initial * 60_000), increment_ms: Math.round(increment * 1000) } : null,
      ...(against === "computer" && { opponent: this.#level }),
      ...(against === "here" && { both_seats: true, opponent_name: recall("opponent_name", "") }),
      ...(against === "friend" && { listed: Boolean(listed) }),
    };
  }

  /** @param {string} text */
  showFault(text) {
    this.#fault.textContent = text;
  }

  /** @param {string[]} engines */
  offerEngines(engines) {
    if (String(engines) === String(this.#engines)) return;
    this.#engines = engines;
    this.#draw();
  }

  get #levels() {
    if (this.game === "chess") return [...LEVELS, ...this.#engines.map((name) => `engine:${name}`)];
    const { position, size } = this.#chosen;
    const ranks = position.trim() ? position.split("/").length : Number(size);
    return ranks === 5 ? [...LEVELS, "perfect"] : LEVELS;
  }

  get #level() {
    return this.#levels.includes(this.#chosen.level) ? this.#chosen.level : DEFAULTS.level;
  }

  #levelSelect() {
    return select(
      "level",
      this.#levels.map((who) => [who, levelName(who)]),
      this.#level,
    );
  }

  /** @param {HTMLInputElement} control */
  #note({ name, type, value, checked }) {
    if (!(name in DEFAULTS)) return;
    Object.assign(
      this.#chosen,
      { [name]: type === "checkbox" && !checked ? "" : value },
      name === "game" && { position: "" },
    );
    remember("choices", this.#chosen);
    if (name === "size" || name === "position") {
      this.#fields.querySelector("[name=level]")?.replaceWith(this.#levelSelect());
    } else if (["game", "against", "clock"].includes(name)) {
      this.#draw();
      /** @type {HTMLElement | null} */ (
        this.#fields.querySelector(`select[name=${name}], [name=${name}]:checked`)
      )?.focus();
    }
  }

  #draw() {
    const [chosen, { game }] = [this.#chosen, this];
    /** @type {(game: Game, pieces: string[]) => [string, Node, Node]} */
    const tile = (game, pieces) => [
      game,
      el("span", { class: "art" }, ...pieces.map(figure)),
      el("strong", {}, say("game-name", { game })),
    ];
    /** @type {(name: "minutes" | "seconds" | "size", limits: object) => HTMLElement} */
    const number = (name, limits) =>
      field(say(`web-${name}`), el("input", { type: "number", name, value: chosen[name], required: true, ...limits }));
    /** @type {[string, Node, string][]} */
    const sides = SIDES[game].map((side, index) => [String(index), figure(emblem(side)), sideName(side)]);
    const clocks = [
      ["", say("web-no-clock")],
      ...CLOCKS.map((clock) => [
        clock,
        say("web-clock-terms", { minutes: clock.split("+")[0], seconds: clock.split("+")[1] }),
      ]),
      ["custom", say("web-custom-clock")],
    ];
    this.#play.textContent = say(chosen.against === "friend" ? "web-invite" : "web-play");
    fill(
      this.#fields,
      choices(
        say("web-game"),
        "game",
        [tile("chess", ["white-king", "black-knight"]), tile("cruzes", ["plus", "cross"])],
        game,
      ),
      el(
        "p",
        { class: "about" },
        say(`web-about-${game}`),
        " ",
        el(
          "button",
          { type: "button", class: "link", name: "how-to-play", onclick: () => showHowToPlay(game) },
          say("web-how-to-play"),
        ),
      ),
      choices(
        say("web-opponent"),
        "against",
        ["computer", "here", "friend"].map((who) => [who, say(`web-against-${who}`)]),
        chosen.against,
      ),
      el(
        "div",
        { class: "row" },
        nameField(say("web-your-name"), "name"),
        chosen.against === "computer" && field(say("web-level"), this.#levelSelect()),
        chosen.against === "here" && nameField(say("web-other-name"), "opponent_name"),
      ),
      chosen.against === "friend" && checkbox(say("web-listed"), "listed", Boolean(chosen.listed)),
      choices(say("web-your-side"), "side", [...sides, ["lot", say("web-by-lot")]], chosen.side),
      el(
        "div",
        { class: "row" },
        field(say("web-clock"), select("clock", clocks, chosen.clock)),
        game === "cruzes" && number("size", { min: 5, max: 99, step: 2 }),
      ),
      chosen.clock === "custom" &&
        el(
          "div",
          { class: "row" },
          number("minutes", { min: 0.05, max: 1440, step: "any" }),
          number("seconds", { min: 0, max: 3600 }),
        ),
      this.#options(),
    );
  }

  #options() {
    const [chosen, { game }] = [this.#chosen, this];
    const firsts = [["", say("web-by-lot")], ...SIDES[game].map((side, index) => [String(index), sideName(side)])];
    const position = {
      name: "position",
      rows: 2,
      spellcheck: "false",
      autocapitalize: "off",
      placeholder: say(`web-position-${game}`),
    };
    const options = el(
      "details",
      { open: this.#hasOptionsOpen, ontoggle: () => (this.#hasOptionsOpen = options.open) },
      el("summary", {}, say("web-more-options")),
      el(
        "div",
        { class: "fields" },
        game === "chess"
          ? checkbox(say("web-chess960"), "chess960", Boolean(chosen.chess960))
          : field(say("web-first"), select("first", firsts, chosen.first)),
        field(say("web-start-position"), el("textarea", position, chosen.position)),
      ),
    );
    return options;
  }
}

// How a member scores in each opening, for their page.

import { ask } from "../api.js";
import { el } from "../dom.js";
import { sideName } from "../names.js";
import { useStyle } from "../styles.js";
import { loadPart, say } from "../words.js";

/** The families that show before "Show all". */
const FIRST_FEW = 6;
const RESULTS = /** @type {const} */ (["wins", "draws", "losses"]);

/** Gives nothing if there is no game to count, or if whoever is looking may not see them. @param {number} member */
export async function memberOpenings(member) {
  const unlessPrivate = (/** @type {Error} */ error) => (error.cause === 403 ? [] : Promise.reject(error));
  /** @type {[SideOpenings[], unknown, unknown]} */
  const [sides] = await Promise.all([
    ask(`openings/${member}`).catch(unlessPrivate),
    loadPart("openings"),
    useStyle("openings"),
  ]);
  if (!sides.length) return null;
  return el(
    "section",
    { class: "card openings" },
    el("h2", {}, say("openings-title")),
    el("p", { class: "faint" }, say("openings-about")),
    el("div", { class: "openings-sides" }, ...sides.map(ofSide)),
  );
}

/** @param {SideOpenings} openings */
function ofSide({ side, families }) {
  const rows = families.map((family, index) =>
    el(
      "details",
      { hidden: index >= FIRST_FEW },
      el("summary", {}, score(family)),
      el("ul", {}, ...family.lines.map((line) => el("li", {}, score(line)))),
    ),
  );
  const onclick = () => {
    for (const row of rows) row.hidden = false;
    rows[FIRST_FEW].querySelector("summary")?.focus();
    more.remove();
  };
  const more = el("button", { name: "all-openings", onclick }, say("openings-more", { count: rows.length }));
  return el(
    "div",
    {},
    el("h3", {}, say("openings-as", { name: sideName(side).toLowerCase() })),
    ...rows,
    rows.length > FIRST_FEW && more,
  );
}

/** @param {OpeningScore} opening */
function score(opening) {
  const { name, wins, draws, losses } = opening;
  const count = wins + draws + losses;
  const results = RESULTS.filter((result) => opening[result]);
  const record = results.map((result) => say(`openings-${result}`, { wins, draws, losses })).join(", ");
  const part = (/** @type {typeof RESULTS[number]} */ result) => {
    const element = el("span", { class: result });
    element.style.flexGrow = String(opening[result]);
    return element;
  };
  return el(
    "span",
    { class: "opening-score" },
    el("span", {}, name),
    el("b", {}, say("openings-score", { percent: Math.round((100 * wins + 50 * draws) / count) })),
    el("small", {}, `${say("openings-games", { count })}: ${record}`),
    el("span", { class: "opening-bar" }, ...results.map(part)),
  );
}

// The papers that players fill in at a wooden board: result slips and scoresheets.

import { el } from "../dom.js";
import { sideName, sidesOf } from "../names.js";
import { say } from "../words.js";
import { withGroup } from "./tables.js";

/** A scoresheet's moves stand in so many columns of so many rows. */
const [COLUMNS, ROWS] = [3, 20];

/** @param {EventView} view */
const woodenBoards = ({ round }) => round?.boards.filter(({ place }) => place === "wood") ?? [];

/** @template T @param {string} look @param {T[]} items @param {number} most @param {(item: T) => HTMLElement} draw */
const sheetsOf = (look, items, most, draw) =>
  Array.from(
    { length: Math.ceil(items.length / most) },
    (_, at) => () => el("article", { class: `paper ${look}` }, ...items.slice(at * most, (at + 1) * most).map(draw)),
  );

const box = () => el("span", { class: "paper-box" });

/** A line to write on, with what belongs there under it. @param {string} label @param {import("../dom.js").Child} [written] */
export const blank = (label, written) =>
  el("p", { class: "paper-blank" }, el("span", {}, written), el("small", {}, label));

/** A child ticks a name, and need not know what 1–0 means. @param {EventView} view @param {import("./tables.js").Lookup} entrant */
export function slips(view, entrant) {
  const { settings, round } = view;
  const sides = sidesOf(settings.game).map(sideName);
  const slip = (/** @type {BoardView} */ { number, players, games }) => {
    // Of a knock-out's long play-off, only the last games have room.
    const numbers = games.map((_, at) => at + 1).slice(-3);
    const row = (/** @type {import("../dom.js").Child[]} */ ...label) =>
      el("tr", {}, el("th", { scope: "row" }, ...label), ...numbers.map(() => el("td", {}, box())));
    const player = (/** @type {number} */ id, /** @type {number} */ side) =>
      row(withGroup(entrant(id)), " ", el("small", {}, `(${sides[side]})`));
    const heads = numbers.map((number) => el("td", {}, games.length > 1 && say("show-nth-game", { number })));
    return el(
      "div",
      {},
      el(
        "header",
        {},
        el("h2", {}, say("events-board", { number })),
        el("p", {}, say("events-round", { number: round?.number ?? 0 }), " · ", settings.name),
      ),
      el(
        "table",
        {},
        el("tr", {}, el("td", {}, say("show-who-won")), ...heads),
        ...players.map(player),
        row(say("show-draw")),
      ),
      el("footer", {}, ...sides.map((side) => blank(say("show-signature", { side })))),
    );
  };
  return sheetsOf("slips", woodenBoards(view), 8, slip);
}

/**
 * A sheet for each game, which is cut in two for its players.
 * @param {EventView} view @param {import("./tables.js").Lookup} entrant @param {string} whose
 */
export function scoresheets(view, entrant, whose) {
  const sides = sidesOf(view.settings.game).map(sideName);
  const games = (whose === "blank" ? [] : woodenBoards(view)).flatMap(({ number, players, games }) =>
    games.map((_, at) => ({
      round: String(view.round?.number),
      board: games.length > 1 ? `${number} (${say("show-nth-game", { number: at + 1 })})` : String(number),
      players: at % 2 ? [players[1], players[0]] : players,
    })),
  );
  const moves = (/** @type {number} */ column) => {
    const row = (/** @type {number} */ at) =>
      el("tr", {}, el("th", { scope: "row" }, String(column * ROWS + at + 1)), el("td"), el("td"));
    const heads = el("tr", {}, el("td"), ...sides.map((side) => el("th", { scope: "col" }, side)));
    return el("table", {}, heads, ...[...Array(ROWS).keys()].map(row));
  };
  const half = (/** @type {Partial<(typeof games)[number]>} */ { round, board, players }) =>
    el(
      "div",
      {},
      el(
        "header",
        {},
        blank(say("show-event"), view.settings.name),
        blank(say("show-round"), round),
        blank(say("show-board"), board),
        blank(say("show-date")),
        ...sides.map((side, at) => blank(side, players && withGroup(entrant(players[at])))),
      ),
      el("div", { class: "paper-moves" }, ...[...Array(COLUMNS).keys()].map(moves)),
      el("footer", {}, blank(say("show-result")), ...sides.map((side) => blank(say("show-signature", { side })))),
    );
  const halves = (games.length ? games : [{}]).flatMap((game) => [game, game]);
  return sheetsOf("scoresheets", halves, 2, half);
}

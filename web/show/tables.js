// The papers that are tables. They run on over as many pages as they need, each with the heading.

import { el } from "../dom.js";
import { SCORES, points, summary } from "../events/parts.js";
import { sideName, sidesOf } from "../names.js";
import { who } from "../who.js";
import { say } from "../words.js";
import { byeName, seatsOf, standingsStage } from "./seats.js";

/** @typedef {(id: number) => EntrantView} Lookup */

/** The columns of a cross table's rounds that fit across a page. */
const ROUNDS_ACROSS = 9;

/** @param {EventView} view @param {string} stage @param {Omit<ReportTable, "rows"> & {rows: (ReportValue | Node)[][]}} table */
function paperTable({ settings, entrants }, stage, { title, columns, rows, note }) {
  const about = [who.club, settings.name, summary(settings, entrants.length)].filter(Boolean).join(" · ");
  const heading = [el("h2", {}, `${title} · ${stage}`), el("p", {}, about)];
  const cell = (/** @type {ReportValue | Node} */ value, /** @type {number} */ at) =>
    el("td", { class: `is-${columns[at][1]}` }, typeof value === "number" ? points(value) : value);
  const head = (/** @type {string[]} */ [label, role]) => el("th", { scope: "col", class: `is-${role}` }, label);
  return el(
    "div",
    { class: "paper-table" },
    el(
      "table",
      {},
      el(
        "thead",
        {},
        el("tr", {}, el("td", { colspan: columns.length }, ...heading)),
        el("tr", {}, ...columns.map(head)),
      ),
      el("tbody", {}, ...rows.map((row) => el("tr", {}, ...row.map(cell)))),
    ),
    note && el("p", {}, note),
  );
}

/** @param {() => HTMLElement[]} tables */
const paper = (tables) => [() => el("article", { class: "paper" }, ...tables())];

/** @param {{name: string, group: string | null}} entrant */
export const withGroup = ({ name, group }) => el("span", {}, el("bdi", {}, name), " ", group && el("small", {}, group));

/** @type {(key: string, role: ReportRole) => [string, ReportRole]} */
const column = (key, role) => [say(key), role];

/** @param {EventView} view @param {Lookup} entrant */
export function pairingsByName(view, entrant) {
  const { round, settings } = view;
  if (!round) return [];
  const row = (/** @type {import("./seats.js").Seat} */ seat) => {
    const { board, side, bye = "zero" } = seat;
    if (!board) return [withGroup(seat), "–", "", byeName(view, bye)];
    const opponent = withGroup(entrant(board.players[1 - side]));
    return [withGroup(seat), board.number, sideName(sidesOf(settings.game)[side]), opponent];
  };
  const table = {
    title: say("show-names"),
    columns: [
      column("events-player", "text"),
      column("show-board", "total"),
      column("show-side", "figure"),
      column("events-opponent", "text"),
    ],
    rows: seatsOf(view, round).map(row),
    note: settings.games_per_pairing > 1 ? say("show-sides-swap") : null,
  };
  return paper(() => [paperTable(view, say("events-round", { number: round.number }), table)]);
}

/** A board's result is blank until it is entered, to be written in. @param {EventView} view @param {Lookup} entrant */
export function pairingsByBoard(view, entrant) {
  const { round, settings } = view;
  if (!round) return [];
  const row = (/** @type {BoardView} */ { number, players, games }) => {
    const [first, second] = players.map((id) => withGroup(entrant(id)));
    const scores = games.map(({ outcome }) => el("span", { class: "paper-score" }, outcome ? SCORES[outcome] : ":"));
    return [number, first, el("span", { class: "paper-scores" }, ...scores), second];
  };
  const byes = seatsOf(view, round).flatMap((seat) =>
    seat.bye ? [["–", withGroup(seat), "", byeName(view, seat.bye)]] : [],
  );
  const [first, second] = sidesOf(settings.game).map(sideName);
  /** @type {ReportTable["columns"]} */
  const columns = [column("show-board", "total"), [first, "text"], column("show-result", "figure"), [second, "text"]];
  const note = settings.games_per_pairing > 1 ? `${say("show-sides-swap")} ${say("show-scores-by-line")}` : null;
  const table = { title: say("show-boards"), columns, rows: [...round.boards.map(row), ...byes], note };
  return paper(() => [paperTable(view, say("events-round", { number: round.number }), table)]);
}

/** @param {EventView} view @param {ReportTable[]} tables */
export function reports(view, tables) {
  const draw = (/** @type {ReportTable} */ table) => paperTable(view, standingsStage(view), table);
  return tables.some(({ rows }) => rows.length) ? paper(() => tables.flatMap(narrowed).map(draw)) : [];
}

/** A cross table of many rounds is printed in parts, each with the names. @param {ReportTable} table */
function narrowed(table) {
  const first = table.columns.findIndex(([, role]) => role === "round");
  const rounds = first < 0 ? 0 : table.columns.length - first;
  const count = Math.max(1, Math.ceil(rounds / ROUNDS_ACROSS));
  return Array.from({ length: count }, (_, part) => {
    const isIn = (/** @type {unknown} */ _, /** @type {number} */ at) =>
      count === 1 || at < first || Math.floor((at - first) / Math.ceil(rounds / count)) === part;
    return { ...table, columns: table.columns.filter(isIn), rows: table.rows.map((row) => row.filter(isIn)) };
  });
}

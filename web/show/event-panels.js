// What a projector shows of an event, and which of it comes round at each moment of a round.

import { el } from "../dom.js";
import { SCORES, byName, isIn, points, sideMark } from "../events/parts.js";
import { say } from "../words.js";
import { fitted } from "./fitting.js";
import { listOf, ranked } from "./lists.js";
import { byeName, seatsOf } from "./seats.js";

/** @typedef {import("./projector.js").Panel["slides"]} Slides */

/** In ems: a column that has room for an opponent or a group beside the name. */
const ROOMY = 21;
const PODIUM = 3;

const FEATURED = {
  entering: ["entrants"],
  seating: ["names"],
  playing: ["names", "live", "boards", "standings"],
  between: ["standings", "boards", "groups"],
  finished: ["standings", "categories", "groups"],
};

/** @param {EventView} view @returns {keyof typeof FEATURED} */
export function stageOf({ round, rounds, finished }) {
  if (!round) return "entering";
  const { missing, results } = rounds[round.number - 1];
  return finished ? "finished" : !missing ? "between" : round.started || results ? "playing" : "seating";
}

/** @param {EventView} view @param {(id: number) => HTMLElement} name @param {Slides} live @returns {import("./projector.js").Panel[]} */
export function panelsOf(view, name, live) {
  const { round, rounds, standings } = view;
  const entered = byName(view.entrants.filter(isIn));
  const hasResults = rounds.some(({ results }) => results);
  /** @type {Record<string, Slides>} */
  const all = {
    ...(round
      ? { names: names(view, round, name), live, boards: boards(view, round, name) }
      : { entrants: listOf(entered, ({ id }) => el("li", {}, name(id))) }),
    ...(hasResults && {
      standings: ranking(view, name),
      categories: podiums(standings, name),
      groups: listOf(standings.groups, ({ place, group, points }) =>
        el("li", {}, ...ranked(place, fitted([group]), String(points))),
      ),
    }),
  };
  const featured = FEATURED[stageOf(view)];
  const panels = Object.entries(all).map(([name, slides]) => ({ name, slides, isFeatured: featured.includes(name) }));
  // Once a round is over, its standings come first.
  return featured[0] === "standings" ? [...panels.slice(3), ...panels.slice(0, 3)] : panels;
}

/** @param {EventView} view @param {RoundView} round @param {(id: number) => HTMLElement} name */
function names(view, round, name) {
  const line = (/** @type {import("./seats.js").Seat} */ { id, board, side, bye }, /** @type {number} */ ems) => {
    if (!board) return el("li", {}, name(id), el("i", {}, byeName(view, bye ?? "zero", "show-bye")));
    return el(
      "li",
      {},
      name(id),
      el("b", { class: "projector-board" }, String(board.number)),
      sideMark(view.settings.game, side),
      ems > ROOMY &&
        el("span", { class: "projector-opponent" }, el("i", {}, say("show-against")), name(board.players[1 - side])),
    );
  };
  const range = (/** @type {{name: string}[]} */ seats) =>
    [seats[0], seats[seats.length - 1]].map(({ name }) => name.split(/[ ,]/)[0]).join(" – ");
  return listOf(seatsOf(view, round), line, { caption: range });
}

/** @param {EventView} view @param {RoundView} round @param {(id: number) => HTMLElement} name */
function boards({ settings }, round, name) {
  const card = (/** @type {BoardView} */ { number, players, games, winner }) => {
    const line = (/** @type {number} */ id, /** @type {number} */ side) => {
      const marks = games.flatMap(({ outcome }) => (outcome ? markOf(outcome, side) : []));
      const score = el("b", { class: "projector-score" }, marks.join(" "));
      const look = winner !== null && winner !== id && "beaten";
      return el("p", { class: look }, sideMark(settings.game, side), name(id), marks.length > 0 && score);
    };
    return el("li", {}, el("b", { class: "projector-board" }, String(number)), el("div", {}, ...players.map(line)));
  };
  return listOf(round.boards, card, { lines: 2 });
}

/** One player's half of a score. @param {BoardOutcome} outcome @param {number} side */
const markOf = (outcome, side) => SCORES[outcome].slice(2 * side, 2 * side + 1);

/** @param {EventView} view @param {(id: number) => HTMLElement} name */
function ranking({ standings, entrants }, name) {
  const groups = new Map(entrants.map(({ id, group }) => [id, group]));
  return listOf(standings.rows, (row, ems) => {
    const note = row.annulled ? say("events-withdrawn") : ems > ROOMY && groups.get(row.entrant);
    return el("li", {}, ...ranked(row.place, name(row.entrant), points(row.points), note));
  });
}

/** @param {EventStandings} standings @param {(id: number) => HTMLElement} name */
function podiums({ categories, rows }, name) {
  const scores = new Map(rows.map((row) => [row.entrant, points(row.points)]));
  const best = (/** @type {Category} */ { places }) => places.filter(([, place]) => place <= PODIUM).slice(0, 6);
  const line = (/** @type {number[]} */ [id, place]) => el("p", {}, ...ranked(place, name(id), scores.get(id) ?? ""));
  const card = (/** @type {Category} */ category) =>
    el("li", { class: "podium" }, el("div", {}, el("h3", {}, fitted([category.name])), ...best(category).map(line)));
  return listOf(categories, card, { lines: 1.2 + Math.max(0, ...categories.map((each) => best(each).length)) });
}

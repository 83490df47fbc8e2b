// What a pupil needs first: to say that they are here, where to sit, and to tell the result.

import { el } from "../dom.js";
import { sideName, sidesOf } from "../names.js";
import { say } from "../words.js";
import { action, isIn, outcomeName, PLAYED, sideMark } from "./parts.js";
import { claimSeat } from "./summons.js";

/** @typedef {import("./feed.js").EventFeed} EventFeed */

/** @param {import("../dom.js").Child[]} contents */
const card = (...contents) => el("section", { class: "card event-step my-board", name: "mine" }, ...contents);

/** The reader's board, while it lacks a result. @param {EventView} view */
export const openBoard = ({ me, round }) =>
  round?.boards.find(({ players, games }) => players.some((id) => id === me) && games.some(({ outcome }) => !outcome));

/** Whether the roll is called, and the reader has yet to answer. @param {EventFeed} feed @param {EventView} view */
export const isAwaited = (feed, { me, roll_call }) =>
  me !== null && roll_call !== null && isIn(feed.entrant(me)) && feed.entrant(me).away[roll_call] === "zero";

/** @param {EventFeed} feed @param {EventView} view */
export function myBoard(feed, view) {
  const { me, round, roll_call } = view;
  if (me === null || view.finished) return null;
  const open = openBoard(view);
  if (open) return card(...toPlay(feed, view, open));
  const entrant = feed.entrant(me);
  if (!isIn(entrant)) return card(el("p", {}, say("events-you-withdrew")));
  if (roll_call && isAwaited(feed, view)) {
    const checkIn = action("check-in", () => feed.say({ type: "check-in" }), "primary large");
    return card(el("h2", {}, say("events-roll-is-called", { number: roll_call })), checkIn);
  }
  if (roll_call && !entrant.away[roll_call])
    return card(el("p", { role: "status" }, say("events-checked-in", { number: roll_call })));
  if (!round) return card(el("p", {}, say("events-you-are-entered")));
  const board = round.boards.find(({ players }) => players.includes(me));
  const bye = new Map(round.byes).get(me) ?? "zero";
  const results = board?.games.map(
    ({ outcome }) => outcome && `${outcomeName(outcome, board.players.map(feed.name))}.`,
  );
  const isThrough = view.settings.system === "knock-out" && bye === "pairing";
  const text = results?.join(" ") ?? say("events-your-bye", { bye: isThrough ? "through" : bye });
  return card(el("h2", {}, say("events-round", { number: round.number })), el("p", { role: "status" }, text));
}

/** @param {EventFeed} feed @param {EventView} view @param {BoardView} board */
function toPlay(feed, view, board) {
  const first = board.games.findIndex(({ outcome }) => !outcome);
  const [seat, { game: kind }] = [board.players.indexOf(view.me ?? 0), view.settings];
  const sideIn = (/** @type {number} */ game) => {
    const side = (seat + game) % 2;
    const facts = { side: sideName(sidesOf(kind)[side]), name: feed.name(board.players[1 - seat]) };
    const prefix = board.games.length > 1 && `${say("events-game-number", { game: game + 1 })}: `;
    return el("p", { class: "my-side" }, sideMark(kind, side), el("span", {}, prefix, say("events-you-play", facts)));
  };
  const title = el("h2", {}, say("events-your-board", { number: board.number }));
  if (board.place === "screen") {
    const { code } = board.games[first];
    const go =
      code &&
      el(
        "a",
        { class: "button primary large", href: `#${code}`, onclick: () => claimSeat(code) },
        say("events-to-game"),
      );
    return [title, sideIn(first), go || el("p", { class: "faint" }, say("events-opens-by-itself"))];
  }
  const reporting = (/** @type {GameView} */ { outcome, reports }, /** @type {number} */ game) => {
    const [mine, theirs] = [reports[seat], reports[1 - seat]];
    const button = (/** @type {string} */ name, /** @type {number} */ at) => {
      const said = PLAYED[seat ? 2 - at : at];
      const onclick = () => feed.say({ type: "report", board: board.id, game, outcome: said });
      return el(
        "button",
        { name, class: mine === said && "primary", "aria-pressed": String(mine === said), onclick },
        say(`events-${name}`),
      );
    };
    const state = !mine ? "ask" : !theirs ? "one" : mine === theirs ? "agreed" : "differs";
    const note = el(
      "p",
      { class: state === "differs" ? "fault" : "faint", role: "status" },
      say("events-report-state", { state }),
    );
    const buttons = el("div", { class: "my-report" }, ...["i-won", "we-drew", "i-lost"].map(button));
    return !outcome && el("div", { class: "stack", name: `game-${game}` }, sideIn(game), note, buttons);
  };
  return [title, ...board.games.map(reporting)];
}

// The teacher's dialogs for one board: any result, forfeits, and the rest.

import { el } from "../dom.js";
import { say } from "../words.js";
import { arrange, openSeatMenu } from "./by-hand.js";
import { openWhy } from "./explain.js";
import { action, FORFEITS, menu, outcomeName, PLAYED } from "./parts.js";

/** @typedef {import("./feed.js").EventFeed} EventFeed */

/** @param {EventFeed} feed @param {BoardView} board @param {number[]} games @param {BoardOutcome | null} outcome */
export function enter(feed, board, games, outcome) {
  const entries = games.map((game) => ({ board: board.id, game, was: board.games[game].outcome, outcome }));
  return feed.change({ type: "results", entries });
}

/** @param {EventFeed} feed @param {BoardView} board @param {number[]} games @param {BoardOutcome} outcome */
function resultButton(feed, board, games, outcome) {
  const isNow = games.every((game) => board.games[game].outcome === outcome);
  const attributes = { name: outcome, class: isNow && "primary", onclick: () => enter(feed, board, games, outcome) };
  return el("button", attributes, outcomeName(outcome, board.players.map(feed.name)));
}

/** @param {BoardView} board @param {number} game */
const titleOf = ({ number, games }, game) =>
  say(games.length > 1 ? "events-board-game" : "events-board", { number, game: game + 1 });

/** @param {string} key @param {string} label */
const gameLink = (key, label) => el("a", { class: "button", href: `#game/${key}` }, label);

/** @param {EventFeed} feed @param {BoardView} board @param {number} game */
export function openResultMenu(feed, board, game) {
  const { outcome, key } = board.games[game];
  const clear = () => enter(feed, board, [game], null);
  menu(
    titleOf(board, game),
    ...[...PLAYED, ...FORFEITS].map((each) => resultButton(feed, board, [game], each)),
    outcome && action(board.place === "screen" ? "reopen-game" : "clear-result", clear),
    key && gameLink(key, say("events-see-game")),
    outcome && el("p", { class: "faint" }, say("events-correction-about")),
  );
}

/** @param {EventFeed} feed @param {EventView} view @param {RoundView} round @param {BoardView} board */
export function openBoardMenu(feed, view, round, board) {
  const { number, players, games } = board;
  const open = games.flatMap(({ outcome }, game) => (outcome ? [] : [game]));
  const mayChange = open.length === games.length && !view.finished;
  const adjourned = games.find(({ outcome, code, key }) => key && !outcome && !code)?.key;
  const seat = (/** @type {number} */ id) =>
    action("change-seat", () => openSeatMenu(feed, view, round, id), "", { name: feed.name(id) });
  const undecide = () => feed.change({ type: "decide", board: board.id, was: board.decider, entrant: null });
  const isPlayOffDue = games.length > view.settings.games_per_pairing && open.includes(games.length - 1);
  menu(
    say("events-board", { number }),
    el("p", {}, players.map(feed.name).join(" × ")),
    action("why", () => openWhy(feed, round, players[0])),
    adjourned && gameLink(adjourned, say("events-see-position")),
    open.length > 0 && board.place === "screen" && action("enter-result", () => openResultMenu(feed, board, open[0])),
    ...(open.length ? FORFEITS.map((outcome) => resultButton(feed, board, open, outcome)) : []),
    mayChange && action("swap-sides", () => arrange(feed, round, { type: "meet", players: [players[1], players[0]] })),
    ...(mayChange && !view.settings.system.includes("round-robin") ? players.map(seat) : []),
    (board.decider !== null || isPlayOffDue) && action("undecide", undecide),
  );
}

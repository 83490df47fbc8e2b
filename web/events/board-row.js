// One board of a round, where the teacher taps its result.

import { el } from "../dom.js";
import { iconButton } from "../parts/icons.js";
import { who } from "../who.js";
import { language, say } from "../words.js";
import { enter, openBoardMenu, openResultMenu } from "./board-menu.js";
import { openWhy } from "./explain.js";
import { action, FORFEITS, isIn, oncePerTap, outcomeName, PLAYED, SCORES, sideMark } from "./parts.js";

/** @typedef {import("./feed.js").EventFeed} EventFeed */

/** @param {string} label */
const spoken = (label) => el("span", { class: "unseen" }, ` ${label}`);

/**
 * @param {EventFeed} feed @param {EventView} view @param {RoundView} round @param {BoardView} board
 * @param {string[]} [awaited] Who is not at its game on a screen, if that is known.
 */
export function boardRow(feed, view, round, board, awaited) {
  const { id, number, players, games, place } = board;
  const player = (/** @type {number} */ entrant, /** @type {number} */ side) =>
    el("span", { class: `seat seat-${side}${board.winner === entrant ? " through" : ""}` }, feed.name(entrant));
  const isOpen = games.some(({ outcome }) => !outcome);
  const mayMove = who.teacher && board.movable && isOpen && !view.finished;
  const other = place === "wood" ? "screen" : "wood";
  const move = oncePerTap(() => feed.change({ type: "move", boards: [id], place: other }));
  const where = say("events-place-short", { place });
  const moveLabel = `${where}. ${say("events-move-to", { place: other })}`;
  const more = who.teacher
    ? iconButton("more", say("events-board-menu", { number }), () => openBoardMenu(feed, view, round, board))
    : iconButton("hint", say("events-why"), () => openWhy(feed, round, players[0]), { name: "why" });
  return el(
    "li",
    { name: `board-${id}`, "data-number": number, class: players.includes(view.me ?? 0) && "mine" },
    el(
      "span",
      { class: "board-number" },
      el("span", { class: "unseen" }, say("events-board", { number: "" })),
      String(number),
    ),
    ...players.map(player),
    el("div", { class: "games" }, ...games.map((_, game) => gameLine(feed, view, round, board, game))),
    mayMove
      ? el(
          "button",
          { name: "place", class: `place ${place}`, title: moveLabel, "aria-label": moveLabel, onclick: move },
          where,
        )
      : el("span", { class: `place ${place}` }, isOpen && where),
    more,
    who.teacher && games.some(({ code }) => code) && arrivalNote(awaited),
    isOpen && who.teacher && missingPlayers(feed, round, board),
    ...notes(feed, view, board),
  );
}

/** @param {EventFeed} feed @param {EventView} view @param {RoundView} round @param {BoardView} board @param {number} game */
function gameLine(feed, view, round, board, game) {
  const [{ outcome, code, reports }, names] = [board.games[game], board.players.map(feed.name)];
  const tap = (/** @type {BoardOutcome} */ result) => {
    const [label, onclick] = [outcomeName(result, names), () => enter(feed, board, [game], result)];
    const look = reports.every((said) => said === result) ? "primary" : reports.includes(result) && "reported";
    return el("button", { name: result, class: look, title: label, onclick }, SCORES[result], spoken(label));
  };
  const middle = () => {
    if (outcome) {
      const label = outcomeName(outcome, names);
      const forfeit = FORFEITS.indexOf(outcome);
      const score =
        forfeit < 0 ? [SCORES[outcome]] : [["1–0", "0–1", "0–0"][forfeit], el("small", {}, say("events-forfeit"))];
      const text = [...score, spoken(label)];
      const onclick = () => openResultMenu(feed, board, game);
      if (!who.teacher) return [el("strong", { class: "outcome-text", title: label }, ...text)];
      return [el("button", { name: "result", class: "outcome-text", title: label, onclick }, ...text)];
    }
    if (code) return [el("a", { class: "button live", href: `#${code}` }, say("events-watch"))];
    if (who.teacher && board.place === "wood") return PLAYED.map(tap);
    const state =
      board.place === "screen" && !round.started && !view.finished ? "events-awaits-start" : "events-no-result";
    return [el("small", { class: "outcome-text" }, say(state))];
  };
  const [left, right] = [game % 2, 1 - (game % 2)].map((side) => sideMark(view.settings.game, side));
  return el("div", { class: "game-line" }, left, el("div", {}, ...middle()), right);
}

/** It keeps its line whatever it says, so that the rows below stay under her finger. @param {string[] | undefined} awaited */
function arrivalNote(awaited) {
  const names = new Intl.ListFormat(language).format(awaited ?? []);
  const text = names ? say("events-not-arrived", { names }) : awaited ? say("events-all-arrived") : "…";
  return el("div", { name: "arrivals", class: `board-note ${names ? "fault" : "faint"}` }, text);
}

/** Why a game may never begin. @param {EventFeed} feed @param {RoundView} round @param {BoardView} board */
function missingPlayers(feed, { number }, { players }) {
  const why = (/** @type {EntrantView} */ entrant) =>
    !isIn(entrant)
      ? say("events-withdrawn")
      : entrant.offline
        ? say("events-bot-offline")
        : entrant.away[number] && say("events-bye", { bye: "zero" });
  const missing = players.map(feed.entrant).filter(why);
  return (
    missing.length > 0 &&
    el("div", { class: "board-note fault" }, missing.map((each) => `${each.name}: ${why(each)}`).join(" · "))
  );
}

/** What the pupils have reported, and a level match. @param {EventFeed} feed @param {EventView} view @param {BoardView} board */
function notes(feed, view, board) {
  const names = board.players.map(feed.name);
  const note = (/** @type {import("../dom.js").Child[]} */ ...contents) =>
    el("div", { class: "board-note" }, ...contents);
  const reported = (/** @type {GameView} */ { reports: [one, other] }) => {
    if (one && one === other) return note(say("events-both-report", { result: outcomeName(one, names) }));
    const each = [one, other].flatMap((said, side) =>
      said ? [say("events-one-reports", { name: names[side], result: outcomeName(said, names) })] : [],
    );
    return (
      each.length > 0 && note(one && other && el("strong", { class: "fault" }, say("events-disagree")), each.join(" "))
    );
  };
  const decide = (/** @type {number} */ entrant) =>
    feed.change({ type: "decide", board: board.id, was: board.decider, entrant });
  const ways = () => [
    action("play-off", () => feed.change({ type: "play-off", board: board.id, games: board.games.length })),
    action("draw-lots", () => decide(board.players[Math.floor(Math.random() * 2)])),
    ...board.players.map((id) => action("advance", () => decide(id), "", { name: feed.name(id) })),
  ];
  const isDrawn =
    board.decider !== null || board.games.some(({ outcome }) => outcome === "draw") || board.games.length > 1;
  return [
    ...(who.teacher ? board.games.map(reported) : []),
    board.level && note(say("events-level"), ...(who.teacher && !view.finished ? ways() : [])),
    board.winner !== null && isDrawn && note(say("events-advances", { name: feed.name(board.winner) })),
  ];
}

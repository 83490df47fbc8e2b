// Changing one player's part in a round that is already paired.

import { el } from "../dom.js";
import { field, select } from "../parts/fields.js";
import { say } from "../words.js";
import { openWhy } from "./explain.js";
import { action, byName, confirm, isIn, menu } from "./parts.js";

/** @typedef {import("./feed.js").EventFeed} EventFeed */

/** It asks first if a game on a screen would be stopped. @param {EventFeed} feed @param {RoundView} round @param {PairingWish} wish */
export function arrange(feed, { id, revision, boards }, wish) {
  const moved = wish.type === "meet" ? wish.players : [wish.entrant];
  const send = () => feed.change({ type: "arrange", round: id, revision, wish });
  const live = boards.find(({ players, games }) => games[0].code && moved.some((each) => players.includes(each)));
  if (!live) return send();
  confirm(
    say("events-board", { number: live.number }),
    say("events-stops-game"),
    action("change-anyway", send, "danger"),
  );
}

/** @param {EventFeed} feed @param {EventView} view @param {RoundView} round @param {number} entrant */
export function openSeatMenu(feed, view, round, entrant) {
  const isSwiss = view.settings.system === "swiss";
  const boardOf = new Map(round.boards.flatMap((board) => board.players.map((id) => [id, board])));
  const [byes, own] = [new Map(round.byes), boardOf.get(entrant)];
  const isFree = (/** @type {EntrantView} */ other) => {
    const board = boardOf.get(other.id);
    if (board) return board !== own && board.games.every(({ outcome }) => !outcome);
    return other.id !== entrant && isIn(other) && (isSwiss || byes.has(other.id));
  };
  const others = byName(view.entrants.filter(isFree)).map(({ id, name }) => [String(id), name]);
  const opponent = select("opponent", others, "");
  const meet = () => {
    const other = Number(opponent.value);
    arrange(feed, round, { type: "meet", players: own?.players[1] === entrant ? [other, entrant] : [entrant, other] });
  };
  const now = own ? null : (byes.get(entrant) ?? "zero");
  const sitOut = (/** @type {Bye} */ bye) =>
    bye !== now && action(`sit-out-${bye}`, () => arrange(feed, round, { type: "sit-out", entrant, bye }));
  const join = () => arrange(feed, round, { type: "join", entrant });
  menu(
    say("events-seat-title", { name: feed.name(entrant), number: round.number }),
    isSwiss && now && now !== "pairing" && action("join-round", join, "primary"),
    others.length > 0 && el("div", { class: "row" }, field(say("events-opponent"), opponent), action("meet", meet)),
    ...(isSwiss ? [sitOut("zero"), sitOut("half"), sitOut("pairing")] : []),
    el("p", { class: "faint" }, say("events-by-hand-about")),
    now === "pairing" && action("why-bye", () => openWhy(feed, round, entrant)),
  );
}

// What a table says, and the buttons for what the server allows now.

import { characterName, roleOf } from "../characters/cast.js";
import { el } from "../dom.js";
import { isPlayingSomeone } from "../memory.js";
import { clockName, halfPoints, hasComputer, playerName, resultName, sidesOf, variantName } from "../names.js";
import { openDialog } from "../parts/dialog.js";
import { reviewAddress } from "../parts/game-menu.js";
import { icon, tool } from "../parts/icons.js";
import { mistakesLink } from "../puzzles/link.js";
import { say } from "../words.js";
import { eventOf } from "./fixture.js";

/** @typedef {import("./table.js").Table} Table */

/** Whether two people may be playing it from different devices. @param {State} state */
export const isBetweenPeople = (state) => !hasComputer(state) && state.seats.length < 2;

/** How many games this table has finished before this one. @param {State} state */
const earlierGames = (state) => Object.values(state.score).reduce((a, b) => a + b) - Number(Boolean(state.result));

/** Sides swap in each rematch, so from then on a person with no name needs a label that is not their side. @param {State} state */
export function withNames(state) {
  const earlier = earlierGames(state);
  const players = { ...state.players };
  for (const [index, side] of earlier ? sidesOf(state.game).entries() : []) {
    const player = players[side];
    const ours = say(state.seats[0] === side ? "web-you" : "web-opponent");
    const label = state.seats.length === 1 ? ours : say("web-player-number", { number: ((index + earlier) % 2) + 1 });
    if (player && !player.name && !player.computer) players[side] = { ...player, name: label };
  }
  return { ...state, players };
}

/** @param {State} state */
export function heading(state) {
  const [{ players }, isWatching] = [withNames(state), !state.seats.length && state.status !== "waiting"];
  const clocks = [...new Set(Object.values(state.time_control ?? {}).map(clockName))].join(" / ");
  const kind = state.rated ? say("web-rated") : state.sparring?.my_match && say("character-my-match");
  const scores = sidesOf(state.game).map(
    (side) => `${playerName(side, players[side])} ${halfPoints(state.score[side])}`,
  );
  return [
    [variantName(state), clocks, kind, isWatching && say("web-watching")].filter(Boolean).join(" · "),
    earlierGames(state) > 0 && el("small", { class: "score" }, say("score", { scores: scores.join(" – ") })),
  ];
}

/** Whose turn it is, in a few words. @param {State} state */
export function headline(state) {
  if (state.result) {
    const hasWon = String(state.seats) === state.result.winner;
    return [resultName(state.game, state.result), hasWon && say("web-you-won")].filter(Boolean).join(" · ");
  }
  if (state.status === "waiting") {
    const name = Object.values(state.players)[0]?.name;
    return name && !state.seats.length ? say("web-invites-you", { name }) : say("web-waiting");
  }
  if (state.seats.length === 1 && state.seats[0] === state.turn) return say("web-your-turn");
  if (state.warning && state.seats.length) return say("coach-wait");
  const { computer, name } = state.players[state.turn] ?? {};
  if (computer && !name && roleOf(computer)) return say("character-thinking", { name: characterName(computer) });
  if (computer) return say("web-thinking");
  return state.standing.turn;
}

/** Why a game's clock is not running, or nothing. @param {State} state */
export function whyClockWaits(state) {
  if (!state.clock || state.clock_running || state.status !== "playing") return "";
  const absent = sidesOf(state.game).find((side) => !state.players[side]?.present);
  if (absent) return say("web-clock-waits-for", { who: playerName(absent, withNames(state).players[absent]) });
  return state.players[state.turn]?.computer ? "" : say("web-clock-waits-to-save");
}

/** Offers to answer, claims that can be made, and what comes after the end. @param {State} state @param {Table} table */
export function prompts(state, table) {
  /** @type {(name: string, onclick: () => void, isPrimary?: boolean) => HTMLElement} */
  const button = (name, onclick, isPrimary = !name.startsWith("decline")) =>
    el("button", { name, class: isPrimary && "primary", onclick }, say(`web-${name}`));
  /** The button for an action, if it is allowed. */
  const action = (/** @type {Exclude<Action, "move" | "open" | "unknown">} */ type) =>
    state.actions.includes(type) && button(type, () => table.send({ type }));
  /** @type {(text: string | null, ...buttons: import("../dom.js").Child[]) => HTMLElement} */
  const prompt = (text, ...buttons) =>
    el("div", { class: "prompt" }, text && el("p", {}, text), el("div", { class: "row" }, ...buttons));
  const offered = (/** @type {keyof Offers} */ offer) =>
    String(state.seats) === state.offers[offer] ? say("web-offer-sent", { offer }) : state.standing[offer];

  if (state.result) {
    const event = eventOf(state);
    const another = event
      ? el("a", { class: "button primary to-event", href: `#${event}` }, say("web-back-to-event"))
      : el("a", { class: "button", href: "#" }, say("web-new-game"));
    const href = `#${reviewAddress(state.key, String(state.seats) === sidesOf(state.game)[1])}`;
    const review = el("a", { class: "button to-review", href }, icon("graph"), say("web-review"));
    const mayLearn = state.ply > 0 && state.result.reason !== "forfeit" && !isPlayingSomeone();
    const ownSide = state.seats.length === 1 ? state.seats[0] : undefined;
    return [
      prompt(offered("rematch"), action("rematch"), action("decline-rematch") || another),
      mayLearn && el("div", { class: "afterwards" }, review, state.seats.length > 0 && mistakesLink(state, ownSide)),
    ];
  }
  const [claim, abandonment] = [action("claim-draw"), action("claim-abandonment")];
  const disarm = button("cancel-claim", () => table.claimWithMove(false), false);
  const takeOver = button("take-over", () => table.takeOver());
  return [
    state.offers.draw && prompt(offered("draw"), action("accept-draw"), action("decline-draw")),
    state.offers.takeback && prompt(offered("takeback"), action("accept-takeback"), action("decline-takeback")),
    claim && prompt(say("may-claim", { reason: state.claim ?? "" }), claim),
    abandonment && prompt(say("may-claim-abandonment"), abandonment),
    table.claimsWithMove && prompt(say("web-claim-armed"), disarm),
    state.actions.includes("open") && prompt(say("web-may-take-over"), takeOver),
  ];
}

/** Take back, Draw and Resign. @param {State} state @param {Table} table */
export function playingTools(state, table) {
  const sendDraw = () => table.send({ type: "offer-draw" });
  // A computer may accept at once, so a slip would end the game.
  const answer = el("button", { class: "primary", name: "send-draw", onclick: sendDraw }, say("web-send-draw"));
  const offerDraw = hasComputer(state) ? () => confirm(say("web-confirm-draw"), answer) : sendDraw;
  const takeBack = () => table.send({ type: "offer-takeback" });
  return [
    tool("offer-takeback", "undo", takeBack, state.actions.includes("offer-takeback")),
    tool("offer-draw", "draw", offerDraw, state.actions.includes("offer-draw")),
    tool("resign", "flag", () => confirmResignation(withNames(state), table)),
  ];
}

/** At one screen either player may be the one who gives up. @param {State} state @param {Table} table */
function confirmResignation(state, table) {
  const resign = (/** @type {Side} */ side) => {
    const who = playerName(side, state.players[side]);
    const label = state.seats.length > 1 ? say("web-resigns", { who }) : say("web-resign");
    const onclick = () => table.send({ type: "resign", side });
    return el("button", { class: "danger", name: `resign-${side}`, onclick }, label);
  };
  confirm(say("web-confirm-resign"), ...state.seats.map(resign));
}

/** @param {string} question @param {HTMLElement[]} answers */
function confirm(question, ...answers) {
  const keepPlaying = el("button", { name: "keep-playing", autofocus: true }, say("web-keep-playing"));
  openDialog(question, el("div", { class: "stack" }, ...answers, keepPlaying));
}

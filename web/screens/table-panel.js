// What a table says, and the buttons for what the server allows now.

import { el } from "../dom.js";
import { clockName, halfPoints, playerName, resultName, SIDES, variantName } from "../names.js";
import { openDialog } from "../parts/dialog.js";
import { icon } from "../parts/icons.js";
import { reviewAddress } from "../parts/saved-game.js";
import { say } from "../words.js";

/** @typedef {(request: {type: string, side?: string}) => void} Send */

/** @param {State} state */
export function heading(state) {
  const [sides, isWatching] = [SIDES[state.game], !state.seats.length && state.status !== "waiting"];
  const clocks = [...new Set(Object.values(state.time_control ?? {}).map(clockName))].join(" / ");
  const total = sides.reduce((sum, side) => sum + state.score[side], 0);
  const scores = sides.map((side) => `${playerName(side, state.players[side])} ${halfPoints(state.score[side])}`);
  return [
    [variantName(state), clocks, isWatching && say("web-watching")].filter(Boolean).join(" · "),
    total > Number(Boolean(state.result)) &&
      el("small", { class: "score" }, say("score", { scores: scores.join(" – ") })),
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
  if (state.players[state.turn]?.computer) return say("web-thinking");
  return state.standing.turn;
}

/** Offers to answer, claims that can be made, and what comes after the end. @param {State} state @param {Send} send */
export function prompts(state, send) {
  const allows = (/** @type {string} */ action) => state.actions.includes(action);
  /** @type {(type: string, isPrimary?: boolean) => HTMLElement} */
  const button = (type, isPrimary = true) =>
    el("button", { name: type, class: isPrimary && "primary", onclick: () => send({ type }) }, say(`web-${type}`));
  /** @type {(text: string | null, ...buttons: import("../dom.js").Child[]) => HTMLElement} */
  const prompt = (text, ...buttons) =>
    el("div", { class: "prompt" }, text && el("p", {}, text), el("div", { class: "row" }, ...buttons));
  const offered = (/** @type {keyof State["offers"]} */ offer) => {
    const side = state.offers[offer];
    if (!side) return null;
    if (state.seats.length === 1 && state.seats[0] === side) return say("web-offer-sent", { offer });
    return state.standing[offer];
  };
  if (state.result) {
    const another = el("a", { class: "button", href: "#" }, say("web-new-game"));
    const href = `#${reviewAddress(state.key, String(state.seats) === SIDES[state.game][1])}`;
    const review = state.ply > 0 && el("a", { class: "button to-review", href }, icon("graph"), say("web-review"));
    return [prompt(offered("rematch"), allows("rematch") && button("rematch"), another), review];
  }
  return [
    .../** @type {const} */ (["draw", "takeback"]).map((offer) => {
      const answers = allows(`accept-${offer}`) ? [button(`accept-${offer}`), button(`decline-${offer}`, false)] : [];
      return state.offers[offer] && prompt(offered(offer), ...answers);
    }),
    allows("claim-draw") && prompt(say("may-claim", { reason: state.claim ?? "" }), button("claim-draw")),
    allows("claim-abandonment") && prompt(say("may-claim-abandonment"), button("claim-abandonment")),
  ];
}

/** At one screen either player may be the one who gives up. @param {State} state @param {Send} send */
export function confirmResignation(state, send) {
  const resign = (/** @type {Side} */ side) => {
    const who = playerName(side, state.players[side]);
    const label = state.seats.length > 1 ? say("web-resigns", { who }) : say("web-resign");
    return el(
      "button",
      { class: "danger", name: `resign-${side}`, onclick: () => send({ type: "resign", side }) },
      label,
    );
  };
  confirm(say("web-confirm-resign"), ...state.seats.map(resign));
}

/** A computer may accept at once, so a slip would end the game. @param {Send} send */
export function confirmDraw(send) {
  const onclick = () => send({ type: "offer-draw" });
  confirm(
    say("web-confirm-draw"),
    el("button", { class: "primary", name: "send-draw", onclick }, say("web-send-draw")),
  );
}

/** @param {string} question @param {HTMLElement[]} answers */
function confirm(question, ...answers) {
  const keepPlaying = el("button", { name: "keep-playing", autofocus: true }, say("web-keep-playing"));
  openDialog(question, el("div", { class: "stack" }, ...answers, keepPlaying));
}

// A table that belongs to one of the club's tournaments.

import { go } from "../router.js";

/** How long the end of the game stays on screen. */
const RETURN_MS = 8000;

/** The fragment of a table's tournament, if it has one. @param {State | null} state */
export const eventOf = (state) => /^event\/\d+/.exec(state?.fixture ?? "")?.[0];

/** Leads a player back once their game has ended, unless they show that they are still looking at it. @param {string} event @param {AbortSignal} signal */
export function returnSoon(event, signal) {
  const timer = setTimeout(go, RETURN_MS, event);
  const stay = () => clearTimeout(timer);
  signal.addEventListener("abort", stay);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, stay, { once: true, signal });
}

// Takes a pupil to their game in a tournament, wherever on the page they are.

import { ask } from "../api.js";
import { keepSeat, tokenFor } from "../memory.js";
import { go } from "../router.js";

/** How long the end of one game stays on screen before the next begins. */
const LINGER_MS = 4000;
const RETRY_MS = 3000;

/** A pupil is taken to a table once. If they leave it, the bar at the top calls them back. @type {string[]} */
let visited = [];
let [timer, asked] = [0, 0];

/** A member's seat opens with any token. @param {string} code */
export const claimSeat = (code) => keepSeat(code, tokenFor(code) ?? "member");

export async function answerSummons() {
  const asking = ++asked;
  /** @type {Summons[] | null} */
  const tables = await ask("events/summons").catch((error) => (error.cause === 403 ? [] : null));
  if (asking !== asked) return;
  clearTimeout(timer);
  if (!tables) return void (timer = setTimeout(answerSummons, RETRY_MS));
  const [codes, here] = [tables.map(({ code }) => code), location.hash.slice(1).toUpperCase()];
  const isOnlyWatching = codes.includes(here) && !tokenFor(here);
  codes.forEach(claimSeat);
  if (isOnlyWatching) dispatchEvent(new HashChangeEvent("hashchange"));
  visited = codes.filter((code) => visited.includes(code) || code === here);
  const next = codes.find((code) => !visited.includes(code));
  // Coming to the table starts the clock, so a tablet that is asleep waits until it is picked up.
  if (!next || codes.includes(here) || document.hidden) return;
  const open = () => {
    visited.push(next);
    go(next);
  };
  timer = setTimeout(open, document.querySelector(".game[data-status=over]") ? LINGER_MS : 0);
}

document.addEventListener("visibilitychange", () => document.hidden || answerSummons());

// Keeps one of the teacher's screens up to date while pupils work.

import { live } from "../club/parts.js";
import { every } from "../router.js";
import { concerns } from "../studies/common.js";

/** Pupils' moves are not announced, since a class makes many in a second. */
const EVERY_MS = 10_000;

/** @template T @param {AbortSignal} signal @param {() => Promise<T>} load @param {(loaded: T) => void} draw */
export function watching(signal, load, draw) {
  let drawn = "";
  const { fault, refresh } = live(load, (loaded) => {
    // Dozens of diagrams are slow to draw.
    if (drawn !== (drawn = JSON.stringify(loaded))) draw(loaded);
  });
  every(signal, EVERY_MS, () => document.hidden || refresh());
  const hear = (/** @type {Update} */ update) => void (concerns(update, "homework", "studies", "club") && refresh());
  return { fault, refresh, hear };
}

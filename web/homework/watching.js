// Keeps one of the teacher's screens up to date while pupils work.

import { live } from "../club/parts.js";
import { every } from "../router.js";
import { concerns } from "../studies/common.js";

/**
 * Pupils' moves are not announced, since a class makes many in a second, so it asks again every so many `ms`.
 * @template T @param {AbortSignal} signal @param {number} ms @param {() => Promise<T>} load @param {(loaded: T) => void} draw
 */
export function watching(signal, ms, load, draw) {
  let drawn = "";
  const { fault, refresh } = live(load, (loaded) => {
    // Dozens of diagrams are slow to draw.
    if (drawn !== (drawn = JSON.stringify(loaded))) draw(loaded);
  });
  every(signal, ms, () => document.hidden || refresh());
  const hear = (/** @type {Update} */ update) => void (concerns(update, "homework", "studies", "club") && refresh());
  return { fault, refresh, hear };
}

// Sends a solver's steps. Each is kept in the browser until it is answered, so neither a cut link nor a reload loses one.

import { insist } from "../learner.js";
import { recall, remember } from "../memory.js";

/** The pupil has changed. Their step waits for them to come back. */
const SOMEONE_ELSE = 412;

/** Each is the JSON of an attempt's id and a step. */
const unsent = () => recall("puzzle-steps", /** @type {string[]} */ ([]));

/**
 * It goes on even if the screen is left.
 * @param {number} id @param {PuzzleStep} step @param {(why: Error) => void} waiting @returns {Promise<PuzzleReply>}
 */
export async function sendStep(id, step, waiting) {
  const entry = JSON.stringify([id, step]);
  const others = () => unsent().filter((each) => each !== entry);
  remember("puzzle-steps", [...others(), entry]);
  try {
    const reply = await insist(`puzzles/attempts/${id}`, step, { signal: new AbortController().signal, waiting });
    remember("puzzle-steps", others());
    return reply;
  } catch (error) {
    if (/** @type {Error} */ (error).cause !== SOMEONE_ELSE) remember("puzzle-steps", others());
    throw error;
  }
}

/** Await it before asking how things stand. @param {(why: Error) => void} waiting */
export async function sendUnsent(waiting) {
  for (const [id, step] of unsent().map((entry) => JSON.parse(entry)))
    await sendStep(id, step, waiting).catch(() => {});
}

// Asking about the progress of whoever is here: a member, or else this browser.

import { ask } from "./api.js";
import { askWho, who } from "./who.js";

const SOMEONE_ELSE = 412;
const [FIRST_WAIT_MS, LONGEST_WAIT_MS, PATIENCE_MS] = [500, 4000, 10_000];

/**
 * Like `ask`, but refused if the pupil has changed since the page was drawn, which then starts again.
 * @param {string} path @param {object} [body] @param {AbortSignal} [signal]
 */
export async function askAsLearner(path, body, signal) {
  try {
    return await ask(`${path}${path.includes("?") ? "&" : "?"}as=${who.member?.id ?? 0}`, body, signal);
  } catch (error) {
    if (/** @type {Error} */ (error).cause === SOMEONE_ELSE) askWho();
    throw error;
  }
}

/**
 * Asks until the server answers or refuses, so the request must be safe to send twice.
 * @param {string} path @param {object | undefined} body
 * @param {{signal: AbortSignal, waiting: (why: Error) => void}} options `waiting` hears of each try that failed.
 */
export async function insist(path, body, { signal, waiting }) {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    // A link that is cut without a word would hold the request for minutes.
    const attempt = new AbortController();
    const giveUp = () => attempt.abort();
    const timer = setTimeout(giveUp, PATIENCE_MS);
    signal.addEventListener("abort", giveUp);
    try {
      return await askAsLearner(path, body, attempt.signal);
    } catch (error) {
      const why = /** @type {Error} */ (error);
      if (signal.aborted || Number(why.cause) < 500) throw why;
      waiting(why);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
    }
    await new Promise((resume) => setTimeout(resume, wait));
    if (signal.aborted) throw new Error("aborted");
  }
}

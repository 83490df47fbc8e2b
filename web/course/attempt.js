// One try at an exercise. The browser keeps it, with any step that has not been answered, so that neither a reload
// nor a lost link loses a move. The server counts a step once, however often it is sent.

import { insist } from "../learner.js";
import { recall, remember } from "../memory.js";

/**
 * @typedef {ExerciseStep & {lesson: string}} Attempt It has an `action` for as long as that is unanswered.
 * @typedef {{signal: AbortSignal, waiting: (why: Error) => void}} Patience
 */

const KEPT = "course-attempt";

/** The try that was last left unfinished. @returns {Attempt | null} */
export const keptAttempt = () => recall(KEPT, null);

/** @param {string} lesson @param {string} exercise @returns {Attempt} */
export function newAttempt(lesson, exercise) {
  remember(KEPT, null);
  return { lesson, exercise, attempt: Math.floor(Math.random() * 2 ** 32), step: 0, path: [] };
}

/**
 * Sends a step until it is answered, and brings the attempt up to date.
 * @param {Attempt} attempt @param {ExerciseAction | undefined} action @param {Patience} patience
 * @returns {Promise<ExerciseReply>}
 */
export async function takeStep(attempt, action, patience) {
  const asked = { ...attempt, action };
  remember(KEPT, asked);
  /** @type {ExerciseReply} */
  const reply = await insist(`course/${attempt.lesson}/steps`, asked, patience).catch((error) => {
    // Another pupil has entered (412), and the step waits for its own. Any other refusal would only come again.
    if (!patience.signal.aborted && error.cause !== 412) remember(KEPT, null);
    throw error;
  });
  Object.assign(attempt, { step: attempt.step + 1, path: reply.path, action: undefined });
  remember(KEPT, reply.verdict === "solved" ? null : attempt);
  return reply;
}

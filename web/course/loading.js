// How a screen of the course gets its contents.

import { messageOf } from "../api.js";
import { el, fill } from "../dom.js";
import { insist } from "../learner.js";
import { notFound } from "../screens/not-found.js";
import { say } from "../words.js";
import { keptAttempt, takeStep } from "./attempt.js";

/**
 * Waits for the server if need be. Any step that an earlier screen left unanswered goes first, so its stars show.
 * @param {string} path @param {AbortSignal} signal @param {(element: HTMLElement, contents: any) => void} build
 * @returns {import("../router.js").Page}
 */
export function loading(path, signal, build) {
  const [element, kept] = [el("div"), keptAttempt()];
  const waiting = (/** @type {Error} */ why) =>
    fill(
      element,
      el("p", { class: "card narrow", role: "status" }, kept?.action ? say("course-waiting") : why.message),
    );
  const load = async () => {
    if (kept?.action) await takeStep(kept, kept.action, { signal, waiting }).catch(() => {});
    return signal.aborted ? null : insist(path, undefined, { signal, waiting });
  };
  load().then(
    (contents) => signal.aborted || build(element, contents),
    (error) =>
      fill(
        element,
        notFound(messageOf(error), () => location.reload()),
      ),
  );
  return { element };
}

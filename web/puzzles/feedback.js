// What is said beside a puzzle.

import { el } from "../dom.js";
import { emblem } from "../names.js";
import { figure } from "../parts/icons.js";
import { say } from "../words.js";
import { isTheme, topicName } from "./parts.js";

/** A sign for those who cannot read yet. */
const SIGNS = { right: "✓", wrong: "✕", "also-wins": "!?" };

/**
 * @param {import("./solver.js").Solver} solver @param {string} topic
 * @returns {{mood?: keyof typeof SIGNS, headline: string, lines: (string | null | false | undefined)[]}}
 */
function newsOf({ puzzle, answer, refutation, isPlaying }, topic) {
  const { side, kind, story, hint, result, end, ply } = puzzle;
  if (refutation)
    return { mood: refutation.kind, headline: say(`solving-${refutation.kind}`), lines: [refutation.text] };
  const overtaken = answer === "overtaken" && say("solving-overtaken");
  if (end) {
    // Every line of a solution ends with the solver's move.
    const isFinished = ply % 2 === 1;
    const lines = [overtaken, end.moral, result === "missed" && say("solving-comes-back")];
    return { mood: isFinished ? "right" : undefined, headline: say(`solving-${isFinished ? result : "shown"}`), lines };
  }
  if (answer && !overtaken)
    return { mood: "right", headline: say("solving-right"), lines: [say("solving-keep-going")] };
  if (isPlaying) return { headline: say("solving-watch"), lines: [] };
  const find = [
    say("solving-find", { side }),
    ply === 0 && isTheme(topic) && topic !== "imported" && say(`theme-${topic}-about`),
  ];
  const task = hint?.text || (result && say("solving-try-other")) || (ply === 0 && story);
  const isBack = kind === "again" && !hint && !result && say("solving-came-back");
  return { headline: say("solving-your-turn"), lines: [overtaken, ...(task ? [task] : find), isBack] };
}

/** @param {import("./solver.js").Solver} solver @param {string} topic */
export function feedback(solver, topic) {
  const [{ mood, headline, lines }, { puzzle, unsent }] = [newsOf(solver, topic), solver];
  const text = unsent ? [Boolean(unsent.cause) && unsent.message, say("solving-unsent")] : lines;
  const sign = mood ? SIGNS[mood] : figure(emblem(puzzle.side, puzzle.tree.start.game));
  return [
    el("span", { class: `sign ${mood ?? "side"}`, "aria-hidden": "true" }, sign),
    el("p", { class: `headline ${mood ?? ""}` }, headline),
    el("p", { class: unsent ? "fault" : "" }, text.filter(Boolean).join(" ")),
  ];
}

/** What a puzzle was, once it is over. Its themes lead to more of the same. @param {ShownPuzzle} puzzle */
export function facts({ end, tree }) {
  if (!end) return [];
  const link = (/** @type {string} */ code) =>
    el("a", { href: `#puzzles/${tree.start.game}/${code}`, title: say(`theme-${code}-about`) }, topicName(code));
  return [el("span", {}, say("solving-rated", { rating: end.rating })), ...end.themes.map(link)];
}

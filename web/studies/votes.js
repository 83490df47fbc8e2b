// A class's answers, counted: as arrows on the board, and as a list.

import { el } from "../dom.js";
import { inOurLetters, say } from "../words.js";

/** @param {Votes} votes */
const spoken = ({ notation, count }) => say("studies-votes", { move: inOurLetters(notation), count });

/** The more chose a move, the wider its arrow. @param {Votes[]} votes @returns {import("../analysis/analysis-board.js").Overlay} */
export function votesOnBoard(votes) {
  // Promotions to different pieces share an arrow.
  const ways = new Map();
  for (const each of votes) {
    const way = each.move.replace(/[a-z]$/, "");
    ways.set(way, [...(ways.get(way) ?? []), each]);
  }
  const counted = [...ways].map(([move, /** @type {Votes[]} */ all]) => ({
    move,
    count: all.reduce((/** @type {number} */ sum, /** @type {Votes} */ { count }) => sum + count, 0),
    spoken: all.map(spoken).join(", "),
  }));
  const most = Math.max(...counted.map(({ count }) => count));
  return {
    arrows: counted.map(({ move, count }) => ({ move, kind: "blue", width: 0.5 + (1.5 * count) / most })),
    labels: counted.map(({ move, count, spoken }) => ({ move, text: String(count), kind: "votes", spoken })),
  };
}

/** @param {Votes[]} votes The most chosen first. @param {(move: Move) => void} [play] */
export function voteList(votes, play) {
  if (!votes.length) return el("p", { class: "faint" }, say("studies-no-answers"));
  const row = (/** @type {Votes} */ each) => {
    const bar = el("progress", { max: votes[0].count, value: each.count, "aria-hidden": "true" });
    const contents = [el("strong", {}, `${inOurLetters(each.notation)} `), bar, el("span", {}, String(each.count))];
    const choice = play && { name: `play-${each.move}`, onclick: () => play(each.move) };
    return el("li", {}, choice ? el("button", choice, ...contents) : el("div", {}, ...contents));
  };
  return el(
    "ol",
    { class: "vote-list", tabindex: !play && 0, "aria-label": say("studies-class-answers") },
    ...votes.map(row),
  );
}

// The line that proves a mark: stepping through it, and drawing its idea on the board.

import { arrowOf } from "../analysis/drawing.js";
import { lineButtons, numbered } from "../analysis/notation.js";
import { el } from "../dom.js";
import { say } from "../words.js";

/** @typedef {import("../viewer/tree.js").MoveNode} MoveNode */

/** Plies that are listed at once. A solved game's proof can be far longer. */
const LISTED = 12;

export class Proof {
  /** Until the user steps into it, the game's own next moves are no part of it, even if they are the same. */
  #isEntered = false;
  #cause;
  #marked;
  #play;

  /**
   * @param {ReviewedMove} move @param {NonNullable<ReviewedMove["cause"]>} cause
   * @param {() => MoveNode} marked The move's node, which is another after each edit.
   * @param {(moves: Move[]) => void} play Shows the board after some moves from the position before it.
   */
  constructor(move, cause, marked, play) {
    this.move = move;
    this.#cause = cause;
    this.#marked = marked;
    this.#play = play;
  }

  /** Whether the user has come to this node by following the proof. @param {MoveNode} node */
  leadsTo(node) {
    return this.#isEntered && node !== this.#marked() && this.#stepOf(node) >= 0;
  }

  /** The line's next move, and the idea from when it is about to be played. @param {MoveNode} node */
  arrows(node) {
    const [{ line, idea }, step] = [this.#cause, this.#stepOf(node)];
    if (step < 0) return [];
    const shapes = idea && [idea.key, idea.after].includes(step) ? idea.shapes.map(arrowOf) : [];
    const isEnough = step === line.length || (idea && step === idea.after && step > idea.key);
    const isDrawn = shapes.some(({ move }) => line[step]?.startsWith(move));
    return isEnough || isDrawn ? shapes : [{ move: line[step], kind: step % 2 ? "threat" : "better" }, ...shapes];
  }

  /** One button that walks the whole line, and one for each move. @param {MoveNode} node */
  controls(node) {
    const [{ line, line_notation }, { move, number, side }, step] = [this.#cause, this.move, this.#stepOf(node)];
    if (line.length === 1 && step === 1) return null;
    const go = (/** @type {number} */ plies) => {
      this.#isEntered = true;
      this.#play(line.slice(0, plies));
    };
    const isDone = step === line.length;
    const onclick = () => (isDone ? this.#play([move]) : go(step + 1));
    const words = isDone ? "web-proof-done" : node === this.#marked() ? "web-proof-start" : "web-proof-next";
    const moves = lineButtons(numbered(line_notation, number, side), go);
    moves[step - 1]?.setAttribute("aria-current", "true");
    const first = Math.max(0, Math.min(step - LISTED / 2, line.length - LISTED));
    const walk = el("button", { name: "proof", onclick }, say(words));
    return el("div", { class: "proof" }, walk, ...moves.slice(first, first + LISTED));
  }

  /** How many of the line's moves lead to a node, or -1 if it is off the line. @param {MoveNode} node */
  #stepOf(node) {
    const [{ line }, { parent, ply }] = [this.#cause, this.#marked()];
    const moves = node.path.slice(ply);
    return node.path[ply - 1] === parent && moves.every(({ move }, index) => move === line[index]) ? moves.length : -1;
  }
}

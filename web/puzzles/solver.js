// One puzzle on the board. The server judges each move, and sends only what has been played.

import { AnalysisBoard } from "../analysis/analysis-board.js";
import { scratch } from "../analysis/scratch.js";
import { indexOfSide } from "../names.js";
import { sound } from "../sounds.js";
import { say } from "../words.js";
import { sendStep } from "./steps.js";

/** How long a board stays before the next move is played on it, and one that has arrows to take in. */
const [MOVE_MS, SLOW_MOVE_MS, PICTURE_MS] = [550, 850, 1700];
/** Of a longer refutation, the rest can be stepped through. */
const PLIES_PLAYED = 6;
/** No side. Unlike `false`, it leaves the field for typing moves, and the keyboard in it. */
const NOBODY = "nobody";
const GONE = 404;

/**
 * @typedef {import("../viewer/tree.js").MoveNode} MoveNode
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {() => void} gone The server no longer has the attempt.
 */

export class Solver {
  /** It is there once `show` has been called. */
  puzzle = /** @type {ShownPuzzle} */ (/** @type {unknown} */ (null));
  /** To the latest move. @type {PuzzleAnswer | "overtaken" | null} */
  answer = null;
  /** Why a step has not been saved yet. @type {Error | null} */
  unsent = null;
  isSending = false;
  /** While moves are being played for the learner to watch. @type {number | undefined} */
  #timer;
  #listener;
  #signal;

  /** @param {import("../router.js").Visit} visit @param {Listener} listener */
  constructor(visit, listener) {
    this.#listener = listener;
    this.#signal = visit.signal;
    /** @type {AnalysisBoard} */
    this.board = new AnalysisBoard(
      visit,
      scratch(() => this.board.tree),
      { edit: false, engine: false, onShow: (node) => this.#shown(node) },
    );
    const { element } = this.board.viewer.board;
    element.addEventListener("pointerdown", ({ button }) => button === 0 && this.#comeBack(), { capture: true });
    element.addEventListener("keydown", ({ key }) => key === "Enter" && this.#comeBack(), { capture: true });
    visit.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get isPlaying() {
    return this.#timer !== undefined;
  }

  /** Why the latest move is not the solution, while that is on the board. */
  get refutation() {
    return this.answer && this.answer !== "overtaken" && this.answer.kind !== "right" ? this.answer : null;
  }

  /** How many moves of the tree lead to where the learner is. */
  get #plies() {
    return this.puzzle.lead_in + this.puzzle.ply;
  }

  /** Starts with the opponent's last move. @param {ShownPuzzle} puzzle */
  show(puzzle) {
    [this.puzzle, this.answer] = [puzzle, null];
    this.board.viewer.isFlipped = indexOfSide(puzzle.side) === 1;
    this.#play(puzzle.tree, puzzle.end ? Infinity : Math.max(0, this.#plies - 1), Infinity, SLOW_MOVE_MS);
  }

  hint() {
    const { ply, hint } = this.puzzle;
    return this.#press({ type: "hint", ply, step: (hint?.step ?? 0) + 1 });
  }

  giveUp() {
    return this.#press({ type: "give-up" });
  }

  tryAgain() {
    this.answer = null;
    this.#play(this.puzzle.tree, Infinity);
  }

  /** A press on the board returns to where a move is wanted. */
  #comeBack() {
    if (this.isPlaying || this.puzzle.end) return;
    if (this.refutation) this.tryAgain();
    else if (this.board.node.next) this.board.viewer.step("last");
  }

  /** @param {PuzzleStep} step */
  #press(step) {
    return this.#take(step).catch((error) => this.board.complain(error));
  }

  /** @param {PuzzleStep} step */
  async #take(step) {
    if (this.isSending) return;
    const [before, plies] = [this.puzzle, this.#plies];
    const reply = await this.#send(step);
    if (!reply || this.#signal.aborted || this.puzzle !== before) return;
    const { tree, end, ply, result } = (this.puzzle = reply.puzzle);
    const isOvertaken = step.type === "move" ? !reply.answer : ply !== before.ply;
    this.answer = isOvertaken ? "overtaken" : reply.answer;
    if (this.refutation) {
      this.#play(this.refutation.tree, plies + 1, plies + PLIES_PLAYED, SLOW_MOVE_MS);
    } else if (reply.answer) {
      this.#play(tree, plies + 1, Infinity, MOVE_MS);
      if (end) sound(result === "missed" ? "notice" : "end");
    } else this.#play(tree, this.#plies, Infinity, SLOW_MOVE_MS);
  }

  /** @param {PuzzleStep} step */
  async #send(step) {
    this.isSending = true;
    try {
      return await sendStep(this.puzzle.id, step, (why) => {
        this.unsent = why;
        this.#listener.changed();
      });
    } catch (error) {
      if (/** @type {Error} */ (error).cause !== GONE) throw error;
      if (!this.#signal.aborted) this.#listener.gone();
    } finally {
      [this.isSending, this.unsent] = [false, null];
      this.#listener.changed();
    }
  }

  /** Shows a tree's main line after some plies, and plays on from there. @param {Tree} tree @param {number} from */
  #play(tree, from, to = from, ms = 0) {
    const { board } = this;
    const line = mainLineOf(tree).slice(0, to);
    const pathAt = (/** @type {number} */ plies) => line.slice(0, plies).join(" ");
    /** @type {(plies: number, show: (path: string) => void) => void} */
    const reach = (plies, show) => {
      const hasPicture = plies > 0 && tree.moves[plies - 1]?.notes.shapes;
      const goOn = () => reach(plies + 1, (path) => board.goTo(path));
      clearTimeout(this.#timer);
      this.#timer = plies < line.length ? setTimeout(goOn, hasPicture ? PICTURE_MS : ms) : undefined;
      show(pathAt(plies));
      this.#listener.changed();
    };
    // Once it is over, the pieces move freely.
    const onMove = (/** @type {Move} */ move) => this.#take({ type: "move", ply: this.puzzle.ply, move });
    Object.assign(board.options, this.puzzle.end ? { list: true, onMove: null } : { list: "played", onMove });
    board.viewer.played = null;
    reach(from, (path) => board.show(tree, path));
  }

  /** @param {MoveNode} node */
  #shown(node) {
    const { board, refutation, isPlaying } = this;
    const { side, end, hint } = this.puzzle;
    const isAsked = !end && !refutation && !isPlaying && !node.next;
    board.options.move = isAsked ? side : end && !isPlaying ? true : NOBODY;
    const hinted = isAsked && hint?.square && (hint.move ?? hint.square + hint.square);
    const isReply = refutation && node.ply > this.#plies && node.view?.turn === side && !node.notes.shapes;
    const arrow = hinted ? { move: hinted, kind: "blue" } : isReply && node.move && { move: node.move, kind: "threat" };
    board.overlay({ arrows: arrow ? [arrow] : [], labels: this.#signOn(node) });
  }

  /** A tick or a cross on the move that was just judged. @param {MoveNode} node */
  #signOn({ move, ply, parent }) {
    const { answer, refutation, puzzle } = this;
    const judged = this.#plies + (refutation ? 1 : puzzle.end ? 0 : -1);
    const isJudged = ply === judged && parent?.next?.move === move;
    if (!move || !isJudged || !answer || answer === "overtaken") return [];
    const [text, colour] = { right: ["✓", "good"], "also-wins": ["!?", "daring"], wrong: ["✕", "blunder"] }[
      answer.kind
    ];
    return [{ move, text, kind: `glyph ${colour}`, spoken: say(`solving-${answer.kind}`), isOnPiece: true }];
  }
}

/** A tree lists its main line first. @param {Tree} tree */
function mainLineOf({ moves }) {
  const end = moves.findIndex(({ ply }, index) => ply !== index + 1);
  return (end < 0 ? moves : moves.slice(0, end)).map(({ move }) => move);
}

// Lets a person make moves on a board. What is legal comes from outside.

import { announce, el } from "../dom.js";
import { pieceName } from "../names.js";
import { openDialog } from "../parts/dialog.js";
import { say } from "../words.js";
import { followKeys, followPointer } from "./gestures.js";
import { partsOf, sideOf } from "./squares.js";

/** @type {Record<string, string>} */
const PROMOTIONS = { q: "queen", r: "rook", b: "bishop", n: "knight" };

/**
 * @typedef {object} Turn
 * @property {string | null} side Whose pieces may be picked up.
 * @property {string[] | null} legal `null` on the opponent's turn, when a move is kept as a premove.
 * @property {View["conversions"]} conversions
 *
 * @typedef {object} Listener
 * @property {(move: string, isLegal: boolean) => void} move An illegal move is told too, so that it can be explained.
 * @property {(square: string) => void} stuck Someone chose a piece that cannot move.
 */

/** @type {Turn} */
export const NO_TURN = { side: null, legal: [], conversions: {} };

export class Mover {
  #turn = NO_TURN;
  /** @type {string | null} */
  #selected = null;
  /** @type {[string, string] | null} */
  #premove = null;
  /** @type {HTMLDialogElement | null} */
  #promotion = null;
  #board;
  #listener;

  /** @param {import("./board.js").Board} board @param {Listener} listener */
  constructor(board, listener) {
    this.#board = board;
    this.#listener = listener;
    followPointer(board, this);
    followKeys(board, this);
  }

  /** Call it after the board has been shown. @param {Turn} turn */
  allow(turn) {
    if (String(turn.legal) !== String(this.#turn.legal)) this.#promotion?.close();
    this.#turn = turn;
    this.#board.mark(
      "own",
      Object.keys(this.#board.position).filter((square) => this.#owns(square)),
    );
    const premove = this.#premove;
    this.#keepPremove(turn.side && !turn.legal ? premove : null);
    this.#select(this.#selected && this.#owns(this.#selected) ? this.#selected : null);
    const ways = premove ? this.#ways(...premove) : [];
    if (ways.length) this.#play(ways.find((move) => partsOf(move).promotion === "q") ?? ways[0]);
  }

  cancel() {
    this.#keepPremove(null);
    this.#select(null);
  }

  /** @param {string} square */
  lift(square) {
    // In Chess960 a king castles onto its own rook.
    if (!this.#owns(square) || (this.#selected && this.#ways(this.#selected, square).length)) return false;
    if (square !== this.#selected) this.choose(square);
    return true;
  }

  /** @param {string} square */
  choose(square) {
    const from = this.#selected;
    if (from && from !== square && (!this.#owns(square) || this.#ways(from, square).length)) {
      return this.drop(from, square);
    }
    this.cancel();
    if (from === square || !this.#turn.side) return;
    if (this.#owns(square)) this.#select(square);
    const targets = this.#targets();
    if (targets.length) announce(say("web-may-go", { from: square, squares: targets.join(", ") }));
    else if (this.#turn.legal && this.#board.position[square]) this.#listener.stuck(square);
  }

  /** @param {string} from @param {string | null} to */
  drop(from, to) {
    const wasSelected = this.#selected === from;
    this.#select(null);
    if (!to || !wasSelected) return;
    if (!this.#turn.legal) return this.#keepPremove([from, to]);
    const ways = this.#ways(from, to);
    if (ways.length > 1) this.#askPromotion(ways);
    else if (ways.length) this.#play(ways[0]);
    else this.#listener.move(from + to, false);
  }

  /** @param {string | null} square */
  point(square) {
    const isAimed = this.#selected && square && this.#targets().includes(square);
    this.#board.mark("aimed", isAimed ? [square] : []);
    this.#board.mark(
      "converts",
      this.#targets().flatMap((to) => (isAimed && to !== square ? [] : this.#converted(to))),
    );
  }

  /** @param {string} square */
  #owns(square) {
    return sideOf(this.#board.position[square] ?? "") === this.#turn.side;
  }

  /** The legal moves between two squares: several for a promotion. @param {string} from @param {string} to */
  #ways(from, to) {
    return (this.#turn.legal ?? []).filter((move) => partsOf(move).from === from && partsOf(move).to === to);
  }

  #targets() {
    const moves = (this.#turn.legal ?? []).map(partsOf).filter(({ from }) => from === this.#selected);
    return [...new Set(moves.map(({ to }) => to))];
  }

  /** @param {string} to */
  #converted(to) {
    return this.#turn.conversions[`${this.#selected}${to}`] ?? [];
  }

  /** @param {string | null} square */
  #select(square) {
    this.#selected = square;
    this.#board.mark("selected", square ? [square] : []);
    this.#board.mark("target", this.#targets());
    this.#board.mark(
      "gains",
      this.#targets().filter((to) => this.#converted(to).length),
    );
    this.point(null);
  }

  /** @param {[string, string] | null} premove */
  #keepPremove(premove) {
    this.#premove = premove;
    this.#board.mark("premove", premove ?? []);
  }

  /** The piece goes at once. The next position that is shown settles the rest. @param {string} move */
  #play(move) {
    const { from, to } = partsOf(move);
    const { [from]: piece, ...others } = this.#board.position;
    if (!this.#owns(to)) this.#board.place({ ...others, [to]: piece });
    this.#board.mark("last", [from, to]);
    this.allow(NO_TURN);
    this.#listener.move(move, true);
  }

  /** @param {string[]} moves */
  #askPromotion(moves) {
    const choices = Object.entries(PROMOTIONS).map(([letter, kind]) => {
      const [move, piece] = [moves.find((move) => partsOf(move).promotion === letter), `${this.#turn.side}-${kind}`];
      const onclick = () => move && this.#play(move);
      const picture = el("span", { class: `piece ${piece}` });
      return el("button", { name: kind, title: pieceName(piece), "aria-label": pieceName(piece), onclick }, picture);
    });
    this.#promotion = openDialog(say("web-promote"), el("div", { class: "promotion" }, ...choices));
  }
}

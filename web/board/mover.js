// Lets a person make moves on a board. What is legal comes from outside.

import { announce } from "../dom.js";
import { indexOfSide, pieceInfo } from "../names.js";
import { say } from "../words.js";
import { followKeys, followPointer } from "./gestures.js";
import { askPromotion } from "./promotion.js";
import { partsOf, placeOf } from "./squares.js";

/**
 * Whether a piece could capture so many files aside and ranks ahead on an empty board. It only tells a premove onto
 * one's own piece from a change of mind; the server judges the move.
 * @type {Record<string, (aside: number, ahead: number) => boolean>}
 */
const REACHES = {
  pawn: (aside, ahead) => aside === 1 && ahead === 1,
  knight: (aside, ahead) => aside * Math.abs(ahead) === 2,
  bishop: (aside, ahead) => aside === Math.abs(ahead),
  rook: (aside, ahead) => !aside || !ahead,
  queen: (aside, ahead) => REACHES.rook(aside, ahead) || REACHES.bishop(aside, ahead),
  king: (aside, ahead) => aside <= 1 && Math.abs(ahead) <= 1,
};

/**
 * @typedef {object} Turn
 * @property {string | null} side Whose pieces may be picked up.
 * @property {string[] | null} legal `null` on the opponent's turn, when a move is kept as a premove.
 * @property {View["conversions"]} conversions
 *
 * @typedef {object} Listener
 * @property {(move: string, isLegal: boolean) => void} move An illegal move is told too, so that it can be explained.
 * @property {(square: string) => void} [stuck] Someone chose a piece that cannot move.
 * @property {() => void} [chosen] Someone chose a piece that can.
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
    if (!this.#owns(square) || this.#mayLandOnOwn(square)) return false;
    if (square !== this.#selected) this.choose(square);
    return true;
  }

  /** @param {string} square */
  choose(square) {
    const from = this.#selected;
    if (from && from !== square && (!this.#owns(square) || this.#mayLandOnOwn(square))) {
      return this.drop(from, square);
    }
    this.cancel();
    this.#board.showRefusal([]);
    if (from === square || !this.#turn.side) return;
    if (this.#owns(square)) this.#select(square);
    const targets = this.#targets();
    if (targets.length) announce(say("web-may-go", { from: square, squares: targets.join(", ") }));
    else if (this.#turn.legal && this.#board.position[square]) return this.#listener.stuck?.(square);
    if (this.#selected) this.#listener.chosen?.();
  }

  /** @param {string} from @param {string | null} to */
  drop(from, to) {
    const wasSelected = this.#selected === from;
    this.#select(null);
    if (!to || !wasSelected) return;
    if (!this.#turn.legal) return this.#keepPremove([from, to]);
    const ways = this.#ways(from, to);
    if (ways.length > 1) {
      this.#promotion = askPromotion(this.#board, this.#turn.side ?? "", ways, (move) => this.#play(move));
    } else if (ways.length) this.#play(ways[0]);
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
    const piece = this.#board.position[square];
    return Boolean(piece) && pieceInfo(piece).side === this.#turn.side;
  }

  /** A king castles onto its own rook in Chess960, and a premove may expect to recapture. @param {string} to */
  #mayLandOnOwn(to) {
    const from = this.#selected;
    if (!from || from === to) return false;
    if (this.#turn.legal) return this.#ways(from, to).length > 0;
    const { role, side } = pieceInfo(this.#board.position[from]);
    const [[file, rank], [toFile, toRank]] = [placeOf(from), placeOf(to)];
    const [aside, ahead] = [Math.abs(toFile - file), indexOfSide(side) ? rank - toRank : toRank - rank];
    const target = pieceInfo(this.#board.position[to]).role;
    if (role === "king" && target === "rook" && !ahead) return true;
    return target !== "king" && Boolean(role && REACHES[role]?.(aside, ahead));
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

  /** @param {string} move */
  #play(move) {
    this.allow(NO_TURN);
    this.#listener.move(move, true);
  }
}

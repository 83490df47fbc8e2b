// The pieces on a board. Each keeps its element from move to move, so that style alone makes it slide and turn.

import { el } from "../dom.js";
import { pieceInfo } from "../names.js";
import { looksOf } from "../parts/icons.js";
import { placeOf } from "./squares.js";

export class Pieces {
  element = el("div", { class: "pieces", "aria-hidden": "true" });
  /** @type {Map<string, HTMLElement>} */
  #on = new Map();
  #spotOf;

  /** @param {(square: string) => [number, number]} spotOf The column and row at which a square is drawn. */
  constructor(spotOf) {
    this.#spotOf = spotOf;
  }

  /** @param {string} square */
  at(square) {
    return this.#on.get(square);
  }

  clear() {
    this.#on.clear();
    this.element.replaceChildren();
  }

  /** Gets to a position by the fewest changes, whichever way the game went. @param {View["board"]} board */
  show(board) {
    const gone = new Map([...this.#on].filter(([square, piece]) => piece.dataset.piece !== board[square]));
    const come = Object.keys(board).filter((square) => gone.has(square) || !this.#on.has(square));
    for (const square of gone.keys()) this.#on.delete(square);
    const reuse = (/** @type {string} */ from, /** @type {string} */ to) => {
      this.#put(gone.get(from) ?? this.element.appendChild(el("div")), to, board[to]);
      gone.delete(from);
    };
    // A piece that has only a team, and no kind, changes team where it stands.
    for (const square of come) if (gone.has(square) && !pieceInfo(board[square]).role) reuse(square, square);
    for (const square of come.filter((square) => !this.#on.has(square))) {
      const alike = [...gone.keys()].filter((from) => gone.get(from)?.dataset.piece === board[square]);
      reuse(alike.sort((a, b) => distance(a, square) - distance(b, square))[0], square);
    }
    for (const piece of gone.values()) piece.remove();
  }

  /** Holds a piece at a column and row, which may be fractions. @param {string} square @param {number[]} spot */
  hold(square, [x, y]) {
    this.at(square)?.classList.add("held");
    this.at(square)?.style.setProperty("transform", `translate(${x * 100}%, ${y * 100}%)`);
  }

  /** @param {string} square */
  release(square) {
    const piece = this.at(square);
    if (piece) this.#put(piece, square, piece.dataset.piece ?? "");
  }

  /** @param {HTMLElement} element @param {string} square @param {string} piece */
  #put(element, square, piece) {
    this.#on.set(square, element);
    this.hold(square, this.#spotOf(square));
    element.className = "piece";
    Object.assign(element.dataset, { ...looksOf(piece), on: square });
  }
}

/** @param {string} a @param {string} b */
function distance(a, b) {
  const [[x1, y1], [x2, y2]] = [placeOf(a), placeOf(b)];
  return Math.hypot(x1 - x2, y1 - y2);
}

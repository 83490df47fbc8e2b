// Drawing arrows and circles: with the right button at any time, and with a finger or the keyboard while the pen is on.

import { announce, el } from "../dom.js";
import { iconButton } from "../parts/icons.js";
import { say } from "../words.js";

/** By their letters in PGN. @type {Record<string, string>} */
const COLOURS = { G: "green", R: "red", B: "blue", Y: "yellow" };

/** A shape as PGN writes it, such as `Ge2e4` or `Rd5`, as the board draws it. @param {string} shape */
export function arrowOf(shape) {
  const [from, to = from] = shape.slice(1).match(/[a-z]+\d+/g) ?? [""];
  return { move: from + to, kind: COLOURS[shape[0]] };
}

export class Drawing {
  /** The pen's colours. */
  element = el("div", { class: "pens", hidden: true });
  /** The shape that is being drawn. @type {{colour: string, from: Square, to: Square} | null} */
  #stroke = null;
  #colour = "G";
  #board;
  #listener;

  /**
   * @param {import("../board/board.js").Board} board
   * @param {{shapes: () => string[], set: (shapes: string[]) => void, changed: () => void}} listener
   */
  constructor(board, listener) {
    this.#board = board;
    this.#listener = listener;
    const pen = (/** @type {string[]} */ [letter, colour]) => {
      const attributes = { type: "radio", name: "pen", value: colour, checked: letter === this.#colour };
      return el("input", {
        ...attributes,
        "aria-label": say("analysis-colour", { colour }),
        oninput: () => (this.#colour = letter),
      });
    };
    this.element.append(
      el("small", {}, say("analysis-draw-how")),
      ...Object.entries(COLOURS).map(pen),
      iconButton("delete", say("analysis-clear-shapes"), () => listener.set([]), { name: "clear-shapes" }),
    );
    // These listen on the way down, so that a press which draws moves no piece.
    const { surface } = board;
    surface.addEventListener("pointerdown", (event) => this.#press(event), true);
    surface.addEventListener("pointermove", (event) => event.buttons && this.#reach(board.squareUnder(event)), true);
    surface.addEventListener("pointerup", (event) => this.#end(board.squareUnder(event)), true);
    surface.addEventListener("pointercancel", () => this.#end(null), true);
    surface.addEventListener("keydown", (event) => this.#type(event), true);
    surface.addEventListener("focusin", (event) => this.#reach(squareOf(event)));
    surface.addEventListener("click", (event) => this.isOn && event.detail === 0 && this.#choose(event), true);
  }

  get isOn() {
    return !this.element.hidden;
  }

  set isOn(isOn) {
    this.element.hidden = !isOn;
    this.#board.element.classList.toggle("drawing", isOn);
    this.#stroke = null;
  }

  get arrows() {
    return [...this.#listener.shapes(), ...(this.#stroke ? [textOf(this.#stroke)] : [])].map(arrowOf);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const from = this.#board.squareUnder(event);
    if (!from || !event.isPrimary || !(event.button === 2 || (this.isOn && event.button === 0))) return;
    const held = Number(event.shiftKey || event.ctrlKey) + 2 * Number(event.altKey || event.metaKey);
    event.stopPropagation();
    this.#board.grid.setPointerCapture(event.pointerId);
    this.#stroke = { colour: held || !this.isOn ? "GRBY"[held] : this.#colour, from, to: from };
    this.#listener.changed();
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    if (event.key === "Escape") this.#end(null);
    else if (this.isOn && (event.key === "Enter" || event.key === " ")) this.#choose(event);
  }

  /** One square begins a shape, and the next ends it. @param {Event} event */
  #choose(event) {
    const square = squareOf(event);
    event.preventDefault();
    event.stopPropagation();
    if (this.#stroke || !square) return this.#end(square);
    this.#stroke = { colour: this.#colour, from: square, to: square };
    this.#listener.changed();
  }

  /** @param {Square | null} to */
  #reach(to) {
    if (!this.#stroke || !to || to === this.#stroke.to) return;
    this.#stroke.to = to;
    this.#listener.changed();
  }

  /** The same shape again rubs it out, and in another colour recolours it. @param {Square | null} to */
  #end(to) {
    const stroke = this.#stroke;
    this.#stroke = null;
    if (!stroke) return;
    if (!to) return this.#listener.changed();
    const [shape, shapes] = [textOf({ ...stroke, to }), this.#listener.shapes()];
    const others = shapes.filter((other) => other.slice(1) !== shape.slice(1));
    announce(say(shapes.includes(shape) ? "analysis-shape-gone" : "analysis-shape-drawn", { squares: shape.slice(1) }));
    this.#listener.set(shapes.includes(shape) ? others : [...others, shape]);
  }
}

const squareOf = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.target).dataset.square ?? null;

/** @param {{colour: string, from: Square, to: Square}} stroke */
const textOf = ({ colour, from, to }) => colour + from + (to === from ? "" : to);

// The pieces to put on the board: choose one and then its squares, or drag it there.

import { el, fill } from "../dom.js";
import { pieceName } from "../names.js";
import { figure, icon } from "../parts/icons.js";
import { say } from "../words.js";

/** Pixels that a press may wander and still be a click. */
const SLACK = 6;

export class Palette {
  /** A row for each side. The first also has the hand, and the second the bin. */
  rows = [0, 1].map(() => el("div", { class: "palette" }));
  /** A piece, `"hand"` or `"bin"`. */
  tool = "hand";
  #wasDragged = false;
  #drop;

  /** @param {(piece: Piece, event: PointerEvent) => void} drop */
  constructor(drop) {
    this.#drop = drop;
  }

  /** @param {GameInfo} info */
  show({ sides, pieces }) {
    const button = (/** @type {string} */ name, /** @type {string} */ title, /** @type {Node} */ picture) =>
      el("button", { type: "button", name, title, "aria-label": title, onclick: () => this.#click(name) }, picture);
    const tools = [
      button("hand", say("editor-hand"), icon("pointer")),
      button("bin", say("editor-bin"), icon("delete")),
    ];
    sides.forEach((side, index) => {
      const own = pieces.filter((info) => info.side === side).map(({ piece }) => piece);
      fill(
        this.rows[index],
        ...own.map((piece) => this.#draggable(button(piece, pieceName(piece), figure(piece)), piece)),
        tools[index],
      );
    });
    this.#choose("hand");
  }

  /** @param {string} tool */
  #click(tool) {
    if (!this.#wasDragged) this.#choose(tool === this.tool ? "hand" : tool);
  }

  /** @param {string} tool */
  #choose(tool) {
    this.tool = tool;
    for (const button of this.rows.flatMap((row) => [...row.querySelectorAll("button")])) {
      button.setAttribute("aria-pressed", String(button.name === tool));
    }
  }

  /** @param {HTMLElement} button @param {Piece} piece */
  #draggable(button, piece) {
    const ghost = el("div", { class: "ghost" }, figure(piece));
    /** @type {PointerEvent | null} */
    let press = null;
    const end = () => {
      press = null;
      ghost.remove();
      // The click that ends a drag comes first.
      setTimeout(() => (this.#wasDragged = false));
    };
    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      press = event;
      button.setPointerCapture(event.pointerId);
    });
    button.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (!press || (!ghost.isConnected && Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLACK))
        return;
      if (!ghost.isConnected) button.parentElement?.append(ghost);
      Object.assign(ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
    });
    button.addEventListener("pointerup", (event) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const isHome = left < event.clientX && event.clientX < right && top < event.clientY && event.clientY < bottom;
      this.#wasDragged = ghost.isConnected && !isHome;
      if (this.#wasDragged) this.#drop(piece, event);
      end();
    });
    button.addEventListener("pointercancel", end);
    return button;
  }
}

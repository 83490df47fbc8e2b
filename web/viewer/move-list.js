// The scoresheet, in the player's letters, with variations under the move that they replace.

import { el, refill } from "../dom.js";
import { indexOfSide } from "../names.js";
import { inOurLetters, say } from "../words.js";

/** @typedef {import("./tree.js").MoveNode} MoveNode */

export class MoveList {
  element = el("ol", { class: "moves", "aria-label": say("web-moves") });
  /** @type {HTMLElement | null} */
  #current = null;
  /** What is added to a ply to count half-moves from a game's first move: 2 is the first side's move 1. */
  #offset = 1;
  #choose;

  /** @param {(node: MoveNode) => void} choose */
  constructor(choose) {
    this.#choose = choose;
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /** @param {Sheet} sheet @param {MoveNode} root */
  show(sheet, root) {
    this.#offset = 2 * sheet.first_number + indexOfSide(sheet.first) - 1;
    const rows = [];
    let row = null;
    for (const { next, children } of root.line) {
      if (next) {
        const [number, isReply] = this.#numberOf(next);
        if (!row || !isReply) {
          const gap = isReply && el("span", { class: "gap" }, "…");
          rows.push((row = el("li", {}, el("span", { class: "number" }, String(number)), gap)));
        }
        row.append(this.#button(next));
      }
      for (const other of children.filter((child) => child !== next)) {
        rows.push(el("li", { class: "variation" }, ...this.#variation(other)));
        row = null;
      }
    }
    refill(this.element, ...rows);
  }

  /** Marks the node on show, and gives it the list's one stop for the Tab key. @param {MoveNode} node */
  highlight(node) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#current?.removeAttribute("aria-current");
    this.#current?.setAttribute("tabindex", "-1");
    this.#current = this.element.querySelector(node.parent ? `[data-node="${node.id}"]` : "button");
    if (!this.#current) return;
    if (node.parent) this.#current.setAttribute("aria-current", "step");
    this.#current.tabIndex = 0;
    if (hadFocus) this.#current.focus({ preventScroll: true });
    requestAnimationFrame(() => this.#reveal());
  }

  /** A move's number, and whether the second side makes it. @param {MoveNode} node @returns {[number, boolean]} */
  #numberOf({ ply }) {
    return [Math.floor((ply + this.#offset) / 2), (ply + this.#offset) % 2 === 1];
  }

  /** A line as running text, with its own variations in brackets. @param {MoveNode} first @returns {HTMLElement[]} */
  #variation(first) {
    const parts = [];
    let needsNumber = true;
    for (const node of first.line) {
      const [number, isReply] = this.#numberOf(node);
      if (needsNumber || !isReply) parts.push(el("span", { class: "number" }, `${number}${isReply ? "…" : "."}`));
      const rivals = node === first ? [] : (node.parent?.children.filter((child) => child !== node) ?? []);
      const others = [...rivals, ...(node.next ? [] : node.children)];
      parts.push(
        this.#button(node),
        ...others.map((other) => el("span", { class: "aside-line" }, ...this.#variation(other))),
      );
      needsNumber = others.length > 0;
    }
    return parts;
  }

  /** @param {MoveNode} node */
  #button(node) {
    const { id, mark, isTried, notation } = node;
    const attributes = { tabindex: -1, class: isTried && "tried", "data-node": id, "data-mark": mark || null };
    return el("button", { ...attributes, onclick: () => this.#choose(node) }, inOurLetters(notation) + mark);
  }

  /** `scrollIntoView` would scroll a phone's whole page away from the board. */
  #reveal() {
    const [list, button] = [this.element, this.#current];
    if (button) list.scrollTo(button.offsetLeft - list.clientWidth / 2, button.offsetTop - list.clientHeight / 2);
  }
}

// The scoresheet, in the player's letters, with comments, and variations under the move that they replace.

import { el } from "../dom.js";
import { indexOfSide } from "../names.js";
import { inOurLetters, say } from "../words.js";

/** @typedef {import("./tree.js").MoveNode} MoveNode */

/** A list of more moves than this comes in parts of so many rows, and only those in view are painted. */
const [LONG_LIST, PART] = [400, 20];

/** Makes these an element's first children, moving only those that are out of place. @param {Element} parent @param {Element[]} children */
function arrange(parent, children) {
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {MoveNode} node */
const contentOf = ({ id, mark, signs, isTried, isLast, notes }) =>
  [id, mark, signs, isTried, isLast, notes.before, notes.text].join("\t");

export class MoveList {
  element = el("ol", { class: "moves", "aria-label": say("web-moves") });
  /** @type {HTMLElement | null} */
  #current = null;
  /** What is added to a ply to count half-moves from a game's first move: 2 is the first side's move 1. */
  #offset = 1;
  /** In order, by what they show. A row that has not changed is kept, since a large tree has thousands. @type {Map<string, HTMLElement>} */
  #rows = new Map();
  /** @type {HTMLElement[]} */
  #parts = [];
  /** Whether the keyboard was in the list before its rows changed. */
  #hadFocus = false;
  /** By id. @type {Map<number, MoveNode>} */
  #nodes = new Map();
  /** Hides all but the moves that lead to the board on show. */
  hidesFuture = false;

  /** @param {(node: MoveNode) => void} choose */
  constructor(choose) {
    this.element.addEventListener("click", (event) => {
      const node = this.nodeUnder(event);
      if (node) choose(node);
    });
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /** @param {Sheet} sheet @param {MoveNode} root */
  show(sheet, root) {
    this.#offset = 2 * sheet.first_number + indexOfSide(sheet.first) - 1;
    if (!this.hidesFuture) this.#list(root.line);
  }

  /** @param {Event} event */
  nodeUnder({ target }) {
    return this.#nodes.get(Number(/** @type {HTMLElement} */ (target).closest("button")?.dataset.node));
  }

  /** @param {MoveNode[]} line */
  #list(line) {
    /** The moves of each row, or the first of its variation. @type {["moves" | "remark" | "variation", MoveNode[]][]} */
    const rows = [];
    /** @type {MoveNode[] | null} */
    let pair = null;
    for (const [ply, { children }] of line.entries()) {
      const next = line[ply + 1];
      if (next && pair && this.#numberOf(next)[1]) pair.push(next);
      else if (next) rows.push(["moves", (pair = [next])]);
      const others = this.hidesFuture ? [] : children.filter((child) => child !== next);
      if (next?.notes.text) rows.push(["remark", [next]]);
      for (const other of others) rows.push(["variation", [other]]);
      if (next?.notes.text || others.length) pair = null;
    }
    const former = this.#rows;
    this.#rows = new Map();
    this.#nodes.clear();
    for (const [kind, nodes] of rows) {
      const shown = [...nodes];
      if (kind === "variation") for (const { children } of shown) shown.push(...children);
      for (const node of shown) this.#nodes.set(node.id, node);
      const key = kind + shown.map(contentOf).join("\n");
      this.#rows.set(key, former.get(key) ?? this.#row(kind, nodes));
    }
    this.#hadFocus ||= this.element.contains(document.activeElement);
    for (const [key, row] of former) if (!this.#rows.has(key)) row.remove();
    const all = [...this.#rows.values()];
    const parts = this.#nodes.size > LONG_LIST ? Math.ceil(all.length / PART) : 0;
    for (const part of this.#parts.splice(parts)) part.remove();
    for (let index = 0; index < parts; index++) {
      const part = (this.#parts[index] ??= el("li", { class: "part" }, el("ol")));
      arrange(part.children[0], all.slice(index * PART, (index + 1) * PART));
    }
    arrange(this.element, parts ? this.#parts : all);
  }

  /** @param {string} kind @param {MoveNode[]} nodes */
  #row(kind, nodes) {
    const [first] = nodes;
    if (kind === "remark") return el("li", { class: kind }, first.notes.text);
    if (kind === "variation") return el("li", { class: kind }, ...this.#variation(first));
    const [number, isReply] = this.#numberOf(first);
    const gap = isReply && el("span", { class: "gap" }, "…");
    return el(
      "li",
      {},
      el("span", { class: "number" }, String(number)),
      gap,
      ...nodes.map((node) => this.#button(node)),
    );
  }

  /** Marks the node on show, and gives it the list's one stop for the Tab key. @param {MoveNode} node */
  highlight(node) {
    if (this.hidesFuture) this.#list(node.path);
    const hadFocus = this.#hadFocus || this.element.contains(document.activeElement);
    this.#hadFocus = false;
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
    const remark = (text = "") => (text ? [el("span", { class: "remark" }, text)] : []);
    const parts = remark(first.notes.before);
    let needsNumber = true;
    for (const node of first.line) {
      const [number, isReply] = this.#numberOf(node);
      if (needsNumber || !isReply) parts.push(el("span", { class: "number" }, `${number}${isReply ? "…" : "."}`));
      const rivals = node === first ? [] : (node.parent?.children.filter((child) => child !== node) ?? []);
      const others = [...rivals, ...(node.next ? [] : node.children)];
      parts.push(
        this.#button(node),
        ...remark(node.notes.text),
        ...others.map((other) => el("span", { class: "aside-line" }, ...this.#variation(other))),
      );
      needsNumber = others.length > 0 || Boolean(node.notes.text);
    }
    return parts;
  }

  /** @param {MoveNode} node */
  #button(node) {
    const { id, mark, signs, isTried, notation } = node;
    const attributes = { tabindex: -1, class: isTried && "tried", "data-node": id, "data-mark": mark || null };
    return el("button", attributes, inOurLetters(notation) + mark + signs);
  }

  /** `scrollIntoView` would scroll a phone's whole page away from the board. */
  #reveal(retries = 0) {
    const [list, button] = [this.element, this.#current];
    if (!button) return;
    const [frame, box] = [list.getBoundingClientRect(), button.getBoundingClientRect()];
    const down = box.top - frame.top - frame.height / 2;
    list.scrollBy(box.left - frame.left - frame.width / 2, down);
    // After a jump, the parts that come into view get their true heights over the next frames.
    if (this.#parts.length && Math.abs(down) > frame.height / 2) retries ||= 5;
    if (retries > 1) requestAnimationFrame(() => this.#reveal(retries - 1));
  }
}

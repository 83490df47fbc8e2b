// Writing about the move on show: its comment, which is saved as it is typed, and its signs.

import { el, refill } from "../dom.js";
import { sidesOf } from "../names.js";
import { say } from "../words.js";
import { nodeLabel } from "./notation.js";
import { GROUPS, OTHERS, symbolOf, toggled } from "./signs.js";

/** @typedef {import("../viewer/tree.js").MoveNode} MoveNode */

const PAUSE_MS = 400;
/** The server's limit. */
const COMMENT_LENGTH = 10_000;

export class NotesForm {
  #before = el("textarea", { rows: 1, maxlength: COMMENT_LENGTH, "aria-label": say("analysis-comment-before") });
  #text = el("textarea", { class: "text", rows: 2, maxlength: COMMENT_LENGTH });
  #signs = el("div", { class: "sign-list", role: "group", "aria-label": say("analysis-signs") });
  element = el("div", { class: "notes", hidden: true }, this.#before, this.#text, this.#signs);
  /** The notes that the server has not confirmed, which stand in for its own. @type {Map<MoveNode, Notes>} */
  #unsaved = new Map();
  /** The nodes whose comments are still to be sent. @type {Set<MoveNode>} */
  #typed = new Set();
  /** @type {MoveNode | null} */
  #node = null;
  #timer = 0;
  #listener;

  /** @param {{edit: (edit: Edit) => Promise<boolean>, changed: () => void}} listener */
  constructor(listener) {
    this.#listener = listener;
    for (const field of [this.#before, this.#text]) {
      field.addEventListener("input", () => this.#type());
      field.addEventListener("blur", () => this.save());
      field.addEventListener("keydown", ({ key }) => key === "Escape" && field.blur());
    }
  }

  /** A node's notes as the user has left them. @param {MoveNode} node @returns {Notes} */
  of(node) {
    return { ...node.notes, ...this.#unsaved.get(node) };
  }

  focus() {
    this.#text.focus();
  }

  /** @param {Tree} tree @param {MoveNode} node */
  show(tree, node) {
    const [{ before = "", text = "", nags = [] }, isNew] = [this.of(node), node !== this.#node];
    this.#node = node;
    if (this.element.hidden) return;
    // The server trims a comment, which must not take a space from under the typist.
    if (isNew || document.activeElement !== this.#before)
      Object.assign(this.#before, { value: before, hidden: !before });
    if (isNew || document.activeElement !== this.#text) this.#text.value = text;
    const label = node.parent
      ? say("analysis-comment-on", { written: nodeLabel(tree, node) })
      : say("analysis-comment-on-start");
    this.#text.placeholder = label;
    this.#text.setAttribute("aria-label", label);
    const button = (/** @type {number} */ nag) => {
      const title = say("analysis-sign", { nag, side: sidesOf(tree.start.game)[nag % 2] });
      const attributes = {
        name: `sign-${nag}`,
        title,
        "aria-label": `${symbolOf(nag)} ${title}`,
        "aria-pressed": String(nags.includes(nag)),
      };
      return el("button", { ...attributes, onclick: () => this.toggleSign(node, nag) }, symbolOf(nag));
    };
    refill(this.#signs, ...(node.parent ? [...GROUPS.move, ...GROUPS.position, ...OTHERS].map(button) : []));
  }

  /** @param {MoveNode} node @param {number} nag */
  toggleSign(node, nag) {
    const nags = toggled(this.of(node).nags ?? [], nag);
    if (node.parent) this.#change(node, "nags", nags, { type: "signs", path: node.address, nags });
  }

  /** @param {MoveNode} node @param {string[]} shapes @param {boolean} isSaved Otherwise they are only on this screen. */
  setShapes(node, shapes, isSaved) {
    this.#change(node, "shapes", shapes, isSaved ? { type: "shapes", path: node.address, shapes } : null);
  }

  /** Sends what has been typed. A comment that fails stays, and goes with the next. */
  save() {
    clearTimeout(this.#timer);
    for (const node of [...this.#typed]) {
      const { text = "", before } = this.of(node);
      this.#typed.delete(node);
      this.#listener.edit({ type: "comment", path: node.address, text, before }).then((isSaved) => {
        const unsaved = this.#unsaved.get(node) ?? {};
        if (!isSaved) this.#typed.add(node);
        else if (unsaved.text === text && unsaved.before === before)
          for (const kind of ["text", "before"]) Reflect.deleteProperty(unsaved, kind);
      });
    }
  }

  #type() {
    const node = this.#node;
    if (!node) return;
    this.#unsaved.set(node, {
      ...this.#unsaved.get(node),
      text: this.#text.value,
      before: this.#before.hidden ? undefined : this.#before.value,
    });
    this.#typed.add(node);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
  }

  /** Shows a change at once. @param {MoveNode} node @param {"nags" | "shapes"} kind @param {unknown} value @param {Edit | null} edit */
  async #change(node, kind, value, edit) {
    this.#unsaved.set(node, { ...this.#unsaved.get(node), [kind]: value });
    this.#listener.changed();
    if (!edit) return;
    await this.#listener.edit(edit);
    const unsaved = this.#unsaved.get(node);
    if (unsaved && unsaved[kind] === value) delete unsaved[kind];
    this.#listener.changed();
  }
}

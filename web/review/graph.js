// The chances of winning through a game. It is a slider: pointing at a move, or stepping to it, shows its board.

import { el, fill, svg } from "../dom.js";
import { sideName, sidesOf } from "../names.js";
import { say } from "../words.js";
import { moveLabel } from "../analysis/notation.js";

export class Graph {
  #cursor = el("div", { class: "cursor" });
  #tip = el("div", { class: "tip", hidden: true });
  element = el("div", { class: "graph", role: "slider", tabindex: 0, "aria-label": say("web-review-graph") });
  /** The ply before the first move that was judged. */
  #first;
  /** At that ply, and after each move. */
  #chances;
  #ply = 0;
  #moves;
  #side;

  /** @param {Game} game @param {ReviewedMove[]} moves At least one. @param {(ply: number) => void} choose */
  constructor(game, moves, choose) {
    const [opening] = moves;
    this.#moves = moves;
    this.#side = sidesOf(game)[0];
    this.#first = opening.ply - 1;
    const atStart = opening.chances + (opening.side === this.#side ? opening.drop : -opening.drop);
    this.#chances = [atStart, ...moves.map((move) => move.chances)];
    this.element.setAttribute("aria-valuemin", String(this.#first));
    this.element.setAttribute("aria-valuemax", String(this.#first + moves.length));
    this.#draw();

    const point = (/** @type {PointerEvent} */ event) => {
      const box = this.element.getBoundingClientRect();
      const ply = this.#within(this.#first + Math.round(((event.clientX - box.left) / box.width) * moves.length));
      this.#tip.hidden = false;
      this.#tip.textContent = this.#describe(ply);
      this.#tip.style.setProperty("--at", this.#leftOf(ply));
      if (event.type === "pointerdown" || (event.buttons === 1 && ply !== this.#ply)) choose(ply);
    };
    this.element.addEventListener("pointerdown", point);
    this.element.addEventListener("pointermove", point);
    this.element.addEventListener("pointerleave", () => (this.#tip.hidden = true));
    this.element.addEventListener("keydown", (event) => {
      const ply = this.#plyForKey(event.key);
      if (ply === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      choose(this.#within(ply));
    });
  }

  /** @param {number} ply */
  show(ply) {
    this.#ply = this.#within(ply);
    this.#cursor.style.left = this.#leftOf(this.#ply);
    this.element.setAttribute("aria-valuenow", String(this.#ply));
    this.element.setAttribute("aria-valuetext", this.#describe(this.#ply));
  }

  #draw() {
    const width = this.#moves.length;
    const curve = this.#chances.map((chances, index) => `${index} ${100 - chances}`).join("L");
    const dot = (/** @type {ReviewedMove} */ { ply, chances, judgement }) => {
      const element = el("span", { class: `dot ${judgement}` });
      Object.assign(element.style, { left: this.#leftOf(ply), bottom: `${chances}%` });
      return element;
    };
    fill(
      this.element,
      svg(
        "svg",
        { viewBox: `0 0 ${width} 100`, preserveAspectRatio: "none", "aria-hidden": "true" },
        svg("path", { class: "area", d: `M0 100L${curve}V100z` }),
        svg("path", { class: "even", d: `M0 50H${width}` }),
      ),
      this.#cursor,
      ...this.#moves.filter((move) => move.judgement).map(dot),
      this.#tip,
    );
  }

  /** The page keys go from one marked move to the next. @param {string} key */
  #plyForKey(key) {
    const [ply, marked] = [this.#ply, this.#moves.filter((move) => move.judgement).map((move) => move.ply)];
    const [earlier, later] = [marked.filter((each) => each < ply).pop(), marked.find((each) => each > ply)];
    const steps = { ArrowLeft: ply - 1, ArrowDown: ply - 1, ArrowRight: ply + 1, ArrowUp: ply + 1 };
    return { ...steps, Home: 0, End: Infinity, PageUp: earlier ?? ply, PageDown: later ?? ply }[key];
  }

  /** @param {number} ply */
  #within(ply) {
    return Math.max(this.#first, Math.min(ply, this.#first + this.#moves.length));
  }

  /** @param {number} ply */
  #leftOf(ply) {
    return `${((ply - this.#first) / this.#moves.length) * 100}%`;
  }

  /** @param {number} ply */
  #describe(ply) {
    const [move, chances] = [this.#moves[ply - this.#first - 1], this.#chances[ply - this.#first]];
    return `${move ? moveLabel(move) : say("web-start-position")} · ${sideName(this.#side)} ${Math.round(chances)}%`;
  }
}

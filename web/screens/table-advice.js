// The computer's advice on the board: a hint, and in solved Cruzes the exact value of each move.

import { announce, el } from "../dom.js";
import { isSolved } from "../names.js";
import { inOurLetters, say } from "../words.js";

/** @param {Values} values @returns {import("../board/board.js").MoveLabel[]} */
export function valueLabels(values) {
  return Object.entries(values).map(([move, { value, plies }]) => ({
    move,
    kind: value,
    text: say("web-value-short", { value, plies }),
    spoken: `${move}: ${say("web-value", { value, plies })}`,
  }));
}

export class Advice {
  #input = el("input", { type: "checkbox", role: "switch", name: "values" });
  #legend = el("small", { hidden: true }, say("web-values-legend"));
  /** The switch for exact values. */
  element = el(
    "div",
    { class: "values", hidden: true },
    el("label", { class: "tick" }, this.#input, say("web-values")),
    this.#legend,
  );
  /** @type {State | null} */
  #state = null;
  /** @type {string | null} */
  #hint = null;
  /** `{}` while they are on their way. @type {Values | null} */
  #values = null;
  #game;
  #link;

  /** @param {import("../parts/game-view.js").GameView} game @param {import("../link.js").Link} link */
  constructor(game, link) {
    this.#game = game;
    this.#link = link;
    this.#input.addEventListener("change", () => {
      this.#legend.hidden = !this.#input.checked;
      if (this.#input.checked) announce(say("web-values-legend"));
      this.draw();
    });
  }

  /** @param {Update} update */
  hear(update) {
    const before = this.#state;
    if (update.type === "state") {
      if (update.version !== before?.version || update.id !== before.id) this.#hint = this.#values = null;
      this.#state = update;
      const hasValues = isSolved(update) && update.status === "playing";
      this.element.hidden = !hasValues || (this.element.hidden && !update.actions.includes("hint"));
    } else if (update.type === "lost") {
      this.#values = null;
    } else if (update.type === "hint" && update.version === before?.version) {
      this.#hint = update.move;
      announce(say("web-hint-is", { written: inOurLetters(update.notation) }));
      this.draw();
    } else if (update.type === "values" && update.version === before?.version) {
      this.#values = update.moves;
      this.draw();
    }
  }

  draw() {
    const isDue = this.#game.isAtEnd && Boolean(this.#state?.actions.includes("hint"));
    const showsValues = isDue && this.#input.checked && !this.element.hidden;
    if (showsValues && !this.#values && this.#link.welcome) {
      this.#values = {};
      this.#link.send({ type: "values" });
    }
    this.#game.board.labelMoves(valueLabels((showsValues && this.#values) || {}));
    this.#game.board.drawArrows(isDue && this.#hint ? [{ move: this.#hint }] : []);
  }
}

// The computer's advice on the board: a hint, and in a solved game the exact value of each move.

import { announce, el } from "../dom.js";
import { isPlayingSomeone } from "../memory.js";
import { hasComputer, isSolved } from "../names.js";
import { tool } from "../parts/icons.js";
import { inOurLetters, say } from "../words.js";

/** @param {Record<Move, ExactValue>} values @returns {import("../board/board.js").MoveLabel[]} */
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
  /** @type {{move: Move, notation: string} | null} */
  #hint = null;
  #isThinking = false;
  /** `{}` while they are on their way. @type {Record<Move, ExactValue> | null} */
  #values = null;
  /** Whether the server has refused advice for this position. */
  #isRefused = false;
  #viewer;
  #table;
  #changed;

  /** @param {import("../viewer/viewer.js").Viewer} viewer @param {import("./table.js").Table} table @param {() => void} changed */
  constructor(viewer, table, changed) {
    this.#viewer = viewer;
    this.#table = table;
    this.#changed = changed;
    this.#input.addEventListener("input", () => {
      this.#legend.hidden = !this.#input.checked;
      if (this.#input.checked) announce(say("web-values-legend"));
      changed();
    });
  }

  /** Whether the table gives advice at all: it does against a computer, and at one screen. */
  get #isOffered() {
    const { state } = this.#table;
    return state?.status === "playing" && state.seats.length > (hasComputer(state) ? 0 : 1);
  }

  get #isAllowed() {
    return this.#isOffered && !this.#isRefused && !isPlayingSomeone();
  }

  /** What to say about advice, if anything. */
  get note() {
    if (this.#isOffered && isPlayingSomeone()) return say("web-no-advice");
    if (this.#isThinking) return say("web-hint-coming");
    return this.#hint ? say("web-hint-is", { written: inOurLetters(this.#hint.notation) }) : "";
  }

  /** The Hint button, if there is one. */
  tool() {
    if (!this.#isAllowed) return null;
    const button = tool("hint", "hint", () => this.#askForHint(), this.#table.state?.actions.includes("hint"));
    if (this.#isThinking) button.setAttribute("aria-busy", "true");
    return button;
  }

  /** Call it before the table hears the same update. @param {Update} update */
  hear(update) {
    const { id, version } = this.#table.state ?? {};
    if (update.type === "lost" || (update.type === "state" && (update.version !== version || update.id !== id))) {
      [this.#hint, this.#values, this.#isThinking, this.#isRefused] = [null, null, false, false];
    } else if (update.type === "error") {
      this.#isThinking = false;
      this.#isRefused ||= update.error === "no-advice";
    } else if (update.type === "hint" && update.version === version) {
      [this.#hint, this.#isThinking] = [update, false];
      this.#changed();
      this.#viewer.board.reveal(update.move, true);
    } else if (update.type === "values" && update.version === version) {
      this.#values = update.moves;
      this.#changed();
    }
  }

  /** @param {import("../board/board.js").Arrow[]} warning The coach's arrows, which come when it is not the player's turn. */
  draw(warning) {
    const [{ state, isStale }, { board, isAtEnd, played }] = [this.#table, this.#viewer];
    const isDue = this.#isAllowed && isAtEnd && !played && state?.actions.includes("hint");
    this.element.hidden = !(state && isSolved(state) && this.#isAllowed);
    const showsValues = isDue && this.#input.checked && !this.element.hidden;
    if (showsValues && !this.#values && !isStale) {
      this.#values = {};
      this.#table.send({ type: "values" });
    }
    board.labelMoves(valueLabels((showsValues && this.#values) || {}));
    board.drawArrows(isDue && this.#hint ? [{ move: this.#hint.move }] : isAtEnd ? warning : []);
  }

  #askForHint() {
    if (this.#isThinking) return;
    this.#isThinking = true;
    this.#viewer.goTo(this.#viewer.root.end);
    this.#table.send({ type: "hint" });
    this.#changed();
  }
}

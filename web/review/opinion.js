// What the computer makes of the board on show: the chances, the best line, and in a solved game each move's value.

import { ask, messageOf } from "../api.js";
import { el, fill, keepingFocus } from "../dom.js";
import { recall, remember } from "../memory.js";
import { infoOf } from "../names.js";
import { say } from "../words.js";
import { lineButtons } from "./notation.js";

/** Someone who is stepping through a game wants no opinion of each board on the way. */
const PAUSE_MS = 150;

export class OpinionBox {
  #input = el("input", { type: "checkbox", role: "switch", name: "opinion", checked: recall("opinion", true) });
  #chances = el("strong", { class: "chances" });
  #meter = el("div");
  #line = el("div", { class: "best-line" });
  element = el(
    "div",
    { class: "opinion" },
    el("div", { class: "row" }, el("label", { class: "tick" }, this.#input, say("web-opinion")), this.#chances),
    el("div", { class: "meter" }, this.#meter),
    this.#line,
  );
  /** @type {Map<string, Opinion>} */
  #known = new Map();
  /** The place that is being thought about. */
  #asked = "";
  #asking = new AbortController();
  #saved;
  #listener;

  /**
   * @param {SavedGame} saved @param {AbortSignal} signal
   * @param {{changed: () => void, play: (line: string[], shown: number) => void}} listener
   */
  constructor(saved, signal, listener) {
    this.#saved = saved;
    this.#listener = listener;
    signal.addEventListener("abort", () => this.#asking.abort());
    this.#input.addEventListener("input", () => {
      remember("opinion", this.#input.checked);
      listener.changed();
    });
  }

  /** Shows and gives the opinion of a place, or asks for it. @param {Branch} place @param {View} view */
  show(place, view) {
    const name = this.#input.checked ? JSON.stringify(place) : "";
    const opinion = this.#known.get(name);
    if (name !== this.#asked) {
      this.#asking.abort();
      this.#asked = name;
      if (name && !opinion) this.#ask(name, place);
    }
    this.element.classList.toggle("off", !name);
    this.#chances.textContent = opinion ? this.#sumUp(opinion) : name && "…";
    if (opinion) this.#meter.style.width = `${opinion.chances}%`;
    const choose = (/** @type {number} */ shown) => opinion && this.#listener.play(opinion.line, shown);
    const buttons = lineButtons(opinion?.notation ?? [], view.move_number, view.turn, choose);
    keepingFocus(this.#line, this.#input, () => fill(this.#line, ...buttons));
    return opinion;
  }

  /** @param {string} name @param {Branch} place */
  async #ask(name, place) {
    const { signal } = (this.#asking = new AbortController());
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    try {
      this.#known.set(name, await ask(`games/${this.#saved.key}/opinion`, place, signal));
      if (!signal.aborted) this.#listener.changed();
    } catch (error) {
      if (!signal.aborted) fill(this.#line, el("small", { class: "fault" }, messageOf(error)));
    }
  }

  /** @param {Opinion} opinion */
  #sumUp({ chances, forced, exact }) {
    const { sides, has_checks } = infoOf(this.#saved.game);
    if (forced) {
      // A mate is counted in the winner's moves, and any other win in plies.
      const count = has_checks ? Math.ceil(forced.plies / 2) : forced.plies;
      return say(has_checks ? "web-opinion-mate" : "web-opinion-win", { side: forced.winner, count });
    }
    if (exact) return say("web-opinion-draw");
    const percent = Math.round(Math.max(chances, 100 - chances));
    return say("web-opinion-chances", { side: sides[Number(chances < 50)], percent });
  }
}

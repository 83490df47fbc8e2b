// The scoresheet, in the player's letters. Choosing a move shows the board after it.

import { el } from "../dom.js";
import { inOurLetters, say } from "../words.js";

/** @typedef {{notation: string, mark?: string, isTried?: boolean}} Entry `mark` follows the move, as in `??`. */

export class MoveList {
  element = el("ol", { class: "moves", "aria-label": say("web-moves") });
  /** One for each ply. @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {HTMLButtonElement | undefined} */
  #current;
  #choose;

  /** @param {(ply: number) => void} choose */
  constructor(choose) {
    this.#choose = choose;
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /**
   * Redraws only from the first move that differs.
   * @param {Entry[]} entries @param {number} firstNumber @param {boolean} secondSideStarts
   */
  show(entries, firstNumber, secondSideStarts) {
    const texts = entries.map(({ notation, mark = "" }) => inOurLetters(notation) + mark);
    const differs = this.#buttons.findIndex(
      (button, index) =>
        button.textContent !== texts[index] || button.classList.contains("tried") !== Boolean(entries[index].isTried),
    );
    for (const button of differs < 0 ? [] : this.#buttons.splice(differs).reverse()) {
      (button.parentElement?.querySelector("button") === button ? button.parentElement : button).remove();
    }
    for (let index = this.#buttons.length; index < texts.length; index++) {
      const place = index + Number(secondSideStarts);
      if (place % 2 === 0 || index === 0) {
        const number = el("span", { class: "number" }, String(firstNumber + Math.floor(place / 2)));
        this.element.append(el("li", {}, number, place % 2 === 1 && el("span", { class: "gap" }, "…")));
      }
      const onclick = () => this.#choose(index + 1);
      const { mark, isTried } = entries[index];
      this.#buttons.push(
        el("button", { tabindex: -1, class: isTried && "tried", "data-mark": mark, onclick }, texts[index]),
      );
      this.element.lastElementChild?.append(this.#buttons[index]);
    }
  }

  /** @param {number} ply */
  highlight(ply) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#current?.removeAttribute("aria-current");
    this.#current?.setAttribute("tabindex", "-1");
    const button = (this.#current = this.#buttons[Math.max(0, ply - 1)]);
    if (!button) return;
    if (ply > 0) button.setAttribute("aria-current", "step");
    button.tabIndex = 0;
    if (hadFocus) button.focus({ preventScroll: true });
    requestAnimationFrame(() => this.#reveal());
  }

  /** `scrollIntoView` would scroll a phone's whole page away from the board. */
  #reveal() {
    const [list, button] = [this.element, this.#current];
    if (button) list.scrollTo(button.offsetLeft - list.clientWidth / 2, button.offsetTop - list.clientHeight / 2);
  }
}

// Shows the screen that the address's fragment names.

import { byId, fill } from "./dom.js";

/**
 * @typedef {object} Page One screen.
 * @property {HTMLElement} element
 * @property {(update: Update) => void} [hear] Hears the link, starting with a `welcome` whenever it comes up.
 *
 * @typedef {object} Visit What a screen is given.
 * @property {import("./link.js").Link} link
 * @property {AbortSignal} signal Aborted when the screen is left.
 *
 * @typedef {[RegExp, (visit: Visit, ...parts: string[]) => Page]} Route
 */

export class Router {
  /** @type {Page | null} */
  page = null;
  #leave = new AbortController();
  #routes;
  #link;

  /** @param {Route[]} routes The first that fits is shown. @param {import("./link.js").Link} link */
  constructor(routes, link) {
    this.#routes = routes;
    this.#link = link;
  }

  /** Builds the current address's screen afresh. */
  show() {
    this.#leave.abort();
    this.#leave = new AbortController();
    const fragment = location.hash.slice(1);
    const [pattern, build] = this.#routes.find(([pattern]) => pattern.test(fragment)) ?? this.#routes[0];
    setTitle("");
    this.page = build({ link: this.#link, signal: this.#leave.signal }, ...(pattern.exec(fragment)?.slice(1) ?? []));
    fill(byId("screen"), this.page.element);
    if (this.#link.welcome) this.page.hear?.(this.#link.welcome);
  }
}

/** @param {string} fragment */
export function go(fragment) {
  location.hash = fragment;
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title ? `${title} · Tabuleiro` : "Tabuleiro";
}

/** Repeats something until a screen is left. @param {AbortSignal} signal @param {number} ms @param {() => void} task */
export function every(signal, ms, task) {
  const timer = setInterval(task, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}

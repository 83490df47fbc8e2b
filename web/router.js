// Shows the screen that the address's fragment names. A screen's code is loaded when it is first opened.

import { byId, fill } from "./dom.js";
import { notFound } from "./screens/not-found.js";
import { say } from "./words.js";

/**
 * @typedef {object} Page One screen.
 * @property {HTMLElement} element
 * @property {(update: Update) => void} [hear] Hears the link, starting with a `welcome` whenever it comes up.
 *
 * @typedef {object} Visit What a screen is given.
 * @property {import("./link.js").Link} link
 * @property {AbortSignal} signal Aborted when the screen is left.
 * @property {Record<string, any>} draft For unsaved work. It is still there when the screen is built in another language.
 *
 * @typedef {(visit: Visit, ...parts: string[]) => Page} Builder The parts are the groups of the route's pattern.
 * @typedef {{pattern: RegExp, load: () => Promise<Builder>, build?: Builder}} Route
 */

export class Router {
  /** @type {Page | null} */
  page = null;
  #leave = new AbortController();
  #draft = {};
  #routes;
  #link;

  /** @param {Route[]} routes The first that fits is shown. @param {import("./link.js").Link} link */
  constructor(routes, link) {
    this.#routes = routes;
    this.#link = link;
  }

  /** Builds the current address's screen afresh. */
  async show(draft = {}) {
    this.#draft = draft;
    this.#leave.abort();
    const { signal } = (this.#leave = new AbortController());
    const fragment = location.hash.slice(1);
    const route = this.#routes.find(({ pattern }) => pattern.test(fragment)) ?? this.#routes[0];
    this.page = null;
    setTitle("");
    if (!route.build) {
      fill(byId("screen"));
      route.build = await route.load().catch(() => undefined);
    }
    if (signal.aborted) return;
    // A browser remembers a module that failed to load until the page is loaded again.
    const reload = () => location.reload();
    this.page = route.build?.(
      { link: this.#link, signal, draft },
      ...(route.pattern.exec(fragment)?.slice(1) ?? []),
    ) ?? { element: notFound(say("web-no-answer"), reload, say("web-cannot-load")) };
    fill(byId("screen"), this.page.element);
    if (this.#link.welcome) this.page.hear?.(this.#link.welcome);
  }

  /** Builds the screen again, as in another language, with whatever was typed or ticked on it. */
  async rebuild() {
    const fields = () =>
      /** @type {HTMLInputElement[]} */ ([...byId("screen").querySelectorAll(":is(input, textarea)[name]")]);
    const filled = fields().filter(({ type }) => type !== "radio" && type !== "file");
    await this.show(this.#draft);
    for (const { name, value, checked } of filled) {
      const field = fields().find((each) => each.name === name);
      if (!field || (field.value === value && field.checked === checked)) continue;
      Object.assign(field, { value, checked });
      field.closest("details")?.setAttribute("open", "");
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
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

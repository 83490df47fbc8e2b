// A screen for a whole room. It shows one page of one panel, and turns the pages by itself.

import { el, fill, refill } from "../dom.js";
import { iconButton } from "../parts/icons.js";
import { every, setTitle } from "../router.js";
import { useStyle } from "../styles.js";
import { loadPart, say } from "../words.js";
import { fitNames } from "./fitting.js";

/**
 * @typedef {{width: number, height: number}} Box The room for a page, in pixels.
 * @typedef {{draw: () => HTMLElement, caption?: string}} Slide One page.
 *
 * @typedef {object} Panel
 * @property {string} name Its label is the message `show-NAME`.
 * @property {boolean} isFeatured Whether it comes round by itself, or must be chosen.
 * @property {(box: Box) => Slide[]} slides With none, the panel is not offered.
 *
 * @typedef {object} Programme
 * @property {string} title
 * @property {string} headline
 * @property {string} [notice]
 * @property {string} stage When it changes, the pages start again from the first.
 * @property {Panel[]} panels
 */

const TURN_MS = 12_000;

export const loadProjector = () => Promise.all([loadPart("show"), useStyle("projector")]);

export class Projector {
  clock = el("span", { class: "projector-clock", role: "timer", "aria-label": say("show-clock"), hidden: true });
  #heading = el("div", { class: "projector-heading" });
  #notice = el("p", { class: "projector-notice", role: "status" });
  #stage = el("div", { class: "projector-stage" });
  #controls = el("footer");
  element = el(
    "div",
    { class: "projector" },
    el("header", {}, this.#heading, this.clock),
    this.#notice,
    this.#stage,
    this.#controls,
  );
  /** @type {Programme | null} */
  #programme = null;
  /** The history keeps it, over a reload and a look at a game. @type {string} */
  #chosen = history.state?.panel ?? "";
  #at = { name: "", index: 0 };
  #isPaused = false;
  #turnedAt = 0;
  #signal;
  #exit;

  /** @param {AbortSignal} signal @param {string} exit The fragment that closing it leads to. */
  constructor(signal, exit) {
    this.#signal = signal;
    this.#exit = exit;
    const observer = new ResizeObserver(() => this.draw());
    observer.observe(this.#stage);
    every(signal, 250, () => this.#isPaused || performance.now() - this.#turnedAt < TURN_MS || this.#turn(1));
    addEventListener("keydown", (event) => this.#press(event), { signal });
    // Only a secure page may keep the display awake. The teacher's own, on localhost, is one.
    const stayAwake = async () => {
      const lock = document.hidden ? null : await navigator.wakeLock?.request().catch(() => null);
      signal.addEventListener("abort", () => lock?.release());
    };
    document.addEventListener("visibilitychange", stayAwake, { signal });
    stayAwake();
    signal.addEventListener("abort", () => {
      observer.disconnect();
      document.documentElement.classList.remove("projecting");
      if (document.fullscreenElement) document.exitFullscreen();
    });
  }

  /** @param {Programme} programme */
  show(programme) {
    if (programme.stage !== this.#programme?.stage) this.#go({ name: "", index: 0 });
    this.#programme = programme;
    setTitle(programme.title);
    if (this.#notice.textContent !== (programme.notice ?? "")) fill(this.#notice, programme.notice);
    this.draw();
  }

  /** The panels that have something to show, and the pages that are being gone through. */
  #plan() {
    const box = { width: this.#stage.clientWidth, height: this.#stage.clientHeight };
    const laid = (this.#programme?.panels ?? []).map((panel) => ({ ...panel, slides: panel.slides(box) }));
    const panels = laid.filter(({ slides }) => slides.length);
    const chosen = panels.find(({ name }) => name === this.#chosen);
    const featured = panels.filter(({ isFeatured }) => isFeatured);
    const tour = (chosen ? [chosen] : featured.length ? featured : panels.slice(0, 1)).flatMap(({ name, slides }) =>
      slides.map((slide, index) => ({ ...slide, name, index, count: slides.length })),
    );
    const isCurrent = (/** @type {(typeof tour)[number]} */ { name, index, count }) =>
      name === this.#at.name && index === Math.min(this.#at.index, count - 1);
    return { panels, chosen, tour, at: Math.max(0, tour.findIndex(isCurrent)) };
  }

  draw() {
    if (this.#signal.aborted) return;
    document.documentElement.classList.toggle("projecting", this.element.isConnected);
    if (!this.#programme || !this.#stage.clientHeight) return;
    const { panels, chosen, tour, at } = this.#plan();
    const slide = tour[at];
    if (slide) this.#at = slide;
    const captions = slide && [
      say(`show-${slide.name}`),
      slide.caption,
      slide.count > 1 && say("show-page", { number: slide.index + 1, count: slide.count }),
    ];
    refill(
      this.#heading,
      el("h1", {}, this.#programme.title),
      el("p", { class: "headline" }, this.#programme.headline),
      el("h2", {}, captions?.filter(Boolean).join(" · ") ?? say("show-entrants")),
    );
    refill(this.#controls, ...this.#buttons(panels, chosen?.name ?? "", tour.length > 1));
    const element = slide?.draw();
    if (this.#stage.firstChild !== element) fill(this.#stage, element);
    fitNames(this.#stage);
  }

  /** @param {{name: string}[]} panels @param {string} chosen @param {boolean} hasMore */
  #buttons(panels, chosen, hasMore) {
    const tab = (/** @type {string} */ name) => {
      const onclick = () => {
        history.replaceState({ panel: (this.#chosen = name) }, "");
        this.#go({ name, index: 0 });
        this.draw();
      };
      const attributes = { name: `panel-${name}`, "aria-pressed": String(name === chosen), onclick };
      return el("button", attributes, say(`show-${name || "automatic"}`));
    };
    const pause = () => ((this.#isPaused = !this.#isPaused), this.#turn(0));
    const enlarge = () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    return [
      el("nav", { "aria-label": say("show-projector") }, ...["", ...panels.map(({ name }) => name)].map(tab)),
      iconButton("back", say("show-previous"), () => this.#turn(-1), { disabled: !hasMore }),
      el("button", { name: "pause", "aria-pressed": String(this.#isPaused), onclick: pause }, say("show-pause")),
      iconButton("forward", say("show-next"), () => this.#turn(1), { disabled: !hasMore }),
      document.fullscreenEnabled && el("button", { name: "full-screen", onclick: enlarge }, say("show-full-screen")),
      el("a", { class: "button", href: `#${this.#exit}` }, say("web-close")),
    ];
  }

  /** @param {{name: string, index: number}} at */
  #go(at) {
    [this.#at, this.#turnedAt] = [at, performance.now()];
  }

  /** @param {number} step */
  #turn(step) {
    const { tour, at } = this.#plan();
    this.#go(tour[(at + step + tour.length) % tour.length] ?? this.#at);
    this.draw();
  }

  /** A presenter's remote sends the paging keys. @param {KeyboardEvent} event */
  #press({ key, altKey, target }) {
    const step = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
    if (step && !altKey && !this.#stage.contains(/** @type {Node} */ (target))) this.#turn(step);
  }
}

/** Even parts of no more than `most`. @template T @param {T[]} items @param {number} most */
export function paginate(items, most) {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size));
}

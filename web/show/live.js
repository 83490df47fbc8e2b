// The games in progress, on as large boards as fit.

import { Board } from "../board/board.js";
import { el, fill } from "../dom.js";
import { emblem, resultName, sidesOf } from "../names.js";
import { figure } from "../parts/icons.js";
import { clockFace } from "../parts/player-bar.js";
import { every } from "../router.js";
import { language, say } from "../words.js";
import { fitted } from "./fitting.js";
import { paginate } from "./projector.js";

/** A board's height with its two players' lines, and its width with its number, in boards. */
const [TALL, WIDE] = [1.34, 1.25];

class LiveBoard {
  /** The clocks are told as they were at some moment, so the time since then is counted here. */
  #told = { clocks: "", at: 0 };
  /** @type {LiveGame | null} */
  #live = null;
  #board = new Board(say("web-board"));
  #over = el("p", { class: "live-over" });
  #lines = [0, 1].map(() => el("div", { class: "live-player" }));
  #clocks = [0, 1].map(() => el("span", { class: "live-clock" }));
  #number = el("b", { class: "live-number" });
  #middle = el("div", { class: "live-middle" }, this.#number, this.#board.element, this.#over);
  element = el("div", { class: "live-game" }, this.#lines[1], this.#middle, this.#lines[0]);

  /** @param {Game} game @param {LiveGame | null} live @param {(name: string) => string[]} forms */
  show(game, live, forms) {
    const isAnother = live?.number !== this.#live?.number;
    this.#live = live;
    this.element.classList.toggle("vacant", !live);
    if (!live) return [...this.#lines, this.#over].forEach((part) => fill(part));
    const { number, names, clock, view, absent, result } = live;
    const clocks = JSON.stringify([number, view.ply, clock]);
    if (clocks !== this.#told.clocks) this.#told = { clocks, at: performance.now() };
    fill(this.#number, String(number));
    if (isAnother) this.#board.place({});
    this.#board.show(view);
    this.#board.element.setAttribute("aria-label", say("show-live-board", { first: names[0], second: names[1] }));
    const sides = sidesOf(game);
    sides.forEach((side, at) => {
      fill(this.#lines[at], figure(emblem(side, game)), fitted(forms(names[at])), clock && this.#clocks[at]);
      this.#lines[at].classList.toggle("to-play", side === view.turn && !result);
    });
    const awaited = absent.flatMap((side) => forms(names[sides.indexOf(side)]).slice(-1));
    fill(this.#over, result ? resultName(game, result) : awaited.length > 0 && awaiting(awaited));
    this.tick(game);
  }

  /** @param {Game} game */
  tick(game) {
    const { clock, clock_running, view } = this.#live ?? {};
    sidesOf(game).forEach((side, at) => {
      const spent = clock_running && side === view?.turn ? performance.now() - this.#told.at : 0;
      if (clock) fill(this.#clocks[at], clockFace(Math.max(0, clock[side] - spent)));
    });
  }
}

/** @param {string[]} names */
export const awaiting = (names) => say("show-awaited", { names: new Intl.ListFormat(language).format(names) });

export class LiveBoards {
  element = el("div", { class: "live-boards" });
  /** @type {LiveBoard[]} */
  #boards = [];
  #game = "";

  /** @param {AbortSignal} signal */
  constructor(signal) {
    every(signal, 250, () => this.element.matches(".stale") || this.#boards.forEach((each) => each.tick(this.#game)));
  }

  /** While the server is away the boards are dimmed, and their clocks stand still. @param {boolean} isStale */
  setStale(isStale) {
    this.element.classList.toggle("stale", isStale);
  }

  /**
   * @template T
   * @param {Game} game @param {T[]} places
   * @param {(places: T[]) => (LiveGame | null)[]} gamesAt Asked only of the page that is shown.
   * @param {(name: string) => string[]} [forms] The ways to write a name, the longest first.
   * @returns {import("./projector.js").Panel["slides"]}
   */
  slides(game, places, gamesAt, forms = (name) => [name]) {
    return ({ width, height }) => {
      const sizeIn = (/** @type {number} */ count, /** @type {number} */ columns) =>
        Math.min(width / columns / WIDE, height / Math.ceil(count / columns) / TALL);
      const pages = paginate(places, width > height * 1.9 ? 8 : width > height ? 6 : 4);
      const draw = (/** @type {T[]} */ page) => {
        const count = pages[0].length;
        const columns = [1, 2, 3, 4].reduce((best, each) => (sizeIn(count, each) > sizeIn(count, best) ? each : best));
        this.element.style.setProperty("--board", `${Math.floor(sizeIn(count, columns))}px`);
        this.element.style.setProperty("--columns", String(columns));
        this.#game = game;
        for (const spare of this.#boards.splice(page.length)) spare.element.remove();
        gamesAt(page).forEach((live, at) => {
          if (!this.#boards[at]) this.element.append((this.#boards[at] = new LiveBoard()).element);
          this.#boards[at].show(game, live, forms);
        });
        return this.element;
      };
      return pages.map((page) => ({ draw: () => draw(page) }));
    };
  }
}

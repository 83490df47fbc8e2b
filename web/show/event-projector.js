// An event on the projector. It follows the latest round, and nobody needs to touch it.

import { ask } from "../api.js";
import { el, fill } from "../dom.js";
import { EventFeed } from "../events/feed.js";
import { minutesAndSeconds } from "../events/parts.js";
import { every } from "../router.js";
import { notFound } from "../screens/not-found.js";
import { say } from "../words.js";
import { panelsOf, stageOf } from "./event-panels.js";
import { distinctForms, fitted } from "./fitting.js";
import { LiveBoards } from "./live.js";
import { Projector } from "./projector.js";
import { standingsStage } from "./seats.js";

const [LOOK_MS, PATIENCE_MS] = [700, 8000];

export class EventProjector {
  element = el("div");
  #projector;
  #boards;
  #feed;
  /** The ids of the boards on the page that is shown, and their games by board number. */
  #wanted = /** @type {number[]} */ ([]);
  #games = /** @type {Map<number, LiveGame>} */ (new Map());
  #isLooking = false;

  /** @param {import("../router.js").Visit} visit @param {number} id */
  constructor({ signal }, id) {
    this.#projector = new Projector(signal, `event/${id}`);
    this.#boards = new LiveBoards(signal);
    this.#feed = new EventFeed(id, null, signal, () => this.#show());
    every(signal, 250, () => this.#tick());
    every(signal, LOOK_MS, () => this.#look());
  }

  /** @param {Update} update */
  hear(update) {
    this.#feed.hear(update);
  }

  #show() {
    const { view, fault } = this.#feed;
    if (!view) {
      fill(
        this.element,
        notFound(fault, () => this.#feed.refresh(), say("show-cannot-open")),
      );
      return this.#projector.draw();
    }
    const { round, settings, planned_rounds: count } = view;
    const forms = distinctForms(view.entrants);
    const byWholeName = new Map(view.entrants.map(({ id, name }) => [name, forms.get(id)]));
    const onScreens = round?.boards.filter(({ games }) => games.some(({ code }) => code)) ?? [];
    const gamesAt = (/** @type {BoardView[]} */ boards) => {
      const before = String(this.#wanted);
      this.#wanted = boards.map(({ id }) => id);
      if (String(this.#wanted) !== before) queueMicrotask(() => this.#look());
      return boards.map(({ number }) => this.#games.get(number) ?? null);
    };
    const live = this.#boards.slides(settings.game, onScreens, gamesAt, (name) => byWholeName.get(name) ?? [name]);
    const stage = stageOf(view);
    const isOpen = stage === "seating" || stage === "playing";
    if (this.element.firstChild !== this.#projector.element) fill(this.element, this.#projector.element);
    this.#tick();
    this.#projector.show({
      title: settings.name,
      headline: round && isOpen ? say("events-round-of", { number: round.number, count }) : standingsStage(view),
      stage: `${round?.id} ${stage}`,
      panels: panelsOf(view, (id) => fitted(forms.get(id) ?? [""]), live),
    });
  }

  #tick() {
    const [{ clock }, { timeLeft, view }] = [this.#projector, this.#feed];
    clock.hidden = timeLeft === null || !view || !["seating", "playing"].includes(stageOf(view));
    const text = timeLeft ? minutesAndSeconds(timeLeft) : say("events-time-up");
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("stopped", !view?.round?.clock_running);
    clock.classList.toggle("time-up", timeLeft === 0);
  }

  async #look() {
    if (!this.#boards.element.isConnected) {
      this.#wanted = [];
      return this.#games.clear();
    }
    if (this.#isLooking || document.hidden) return;
    this.#isLooking = true;
    // On a network that has vanished, a question would wait for minutes.
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    /** @type {LiveGame[] | null} */
    const games = await ask(`events/${this.#feed.id}/live`, { boards: this.#wanted }, giveUp.signal).catch(() => null);
    clearTimeout(timer);
    this.#isLooking = false;
    this.#boards.setStale(!games);
    if (games) this.#games = new Map(games.map((game) => [game.number, game]));
    if (this.element.isConnected) this.#projector.draw();
  }
}

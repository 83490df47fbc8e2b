// One event as the server has it: kept up to date, and changed through here. It draws nothing.

import { ask, messageOf } from "../api.js";
import { el } from "../dom.js";
import { openDialog } from "../parts/dialog.js";
import { who } from "../who.js";
import { say } from "../words.js";

/** The least time between two questions. A whole class hears of each result, so pupils wait longer, and not in step. */
const pause = () => (who.teacher ? 100 : 500 + Math.random() * 1000);
const RETRY_MS = 3000;

/** All of a view but the time on its clock. @param {EventView | null} view */
const signature = (view) => JSON.stringify(view && { ...view, round: { ...view.round, left_ms: 0 } });

export class EventFeed {
  /** @type {EventView | null} */
  view = null;
  /** Why it cannot be shown. */
  fault = "";
  /** @type {Map<number, EntrantView>} */
  #entrants = new Map();
  #heardAt = 0;
  #isAsking = false;
  #isStale = false;
  /** The changes that are on their way. @type {Set<string>} */
  #sending = new Set();
  #query;
  #signal;
  #changed;

  /**
   * @param {number} id @param {number | null} round `null` follows the last round.
   * @param {AbortSignal} signal @param {() => void} changed
   */
  constructor(id, round, signal, changed) {
    this.id = id;
    this.#query = round ? `?round=${round}` : "";
    this.#signal = signal;
    this.#changed = changed;
  }

  /** @param {Update} update */
  hear(update) {
    const topic = update.type === "changed" && update.topic;
    if (update.type === "welcome" || topic === `event/${this.id}` || topic === "club") this.refresh();
  }

  async refresh() {
    this.#isStale = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#isStale && !this.#signal.aborted) {
      this.#isStale = false;
      const wait = await ask(`events/${this.id}${this.#query}`, undefined, this.#signal).then(
        (view) => (this.#take(view), pause()),
        (error) => (this.#fail(error), this.#isStale ? RETRY_MS : 0),
      );
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
    this.#isAsking = false;
  }

  /** While the server is away or busy, what was shown stays. @param {Error} error */
  #fail(error) {
    const isFinal = error.cause === 403 || error.cause === 404;
    this.#isStale ||= !isFinal;
    if (this.#signal.aborted || (this.view && !isFinal)) return;
    [this.view, this.fault] = [null, error.message];
    this.#changed();
  }

  /** Answers can overtake each other. @param {EventView} view */
  #take(view) {
    if (this.#signal.aborted || view.version < (this.view?.version ?? 0)) return;
    // The answer to a change is followed by news of the same change.
    const isSame = signature(view) === signature(this.view);
    [this.view, this.fault, this.#heardAt] = [view, "", performance.now()];
    this.#entrants = new Map(view.entrants.map((entrant) => [entrant.id, entrant]));
    if (!isSame) this.#changed();
  }

  /** @param {number} id */
  entrant = (id) => /** @type {EntrantView} */ (this.#entrants.get(id));

  /** @param {number} id */
  name = (id) => this.#entrants.get(id)?.name ?? "";

  /** Milliseconds on the round's clock, or `null` if it has none. */
  get timeLeft() {
    const { left_ms = null, clock_running = false } = this.view?.round ?? {};
    return left_ms === null ? null : Math.max(0, left_ms - (clock_running ? performance.now() - this.#heardAt : 0));
  }

  /**
   * The teacher's change. A refusal is shown, and gives `null`, as does a second tap while the first is on its way.
   * @param {EventChange} change @returns {Promise<EventChanged | null>}
   */
  async change(change) {
    const reply = await this.#send("", change);
    if (reply?.event) this.#take(reply.event);
    return reply;
  }

  /** @param {PupilChange} change */
  async say(change) {
    const view = await this.#send("/say", change);
    if (view) this.#take(view);
  }

  /** @param {string} route @param {object} change */
  async #send(route, change) {
    const key = JSON.stringify(change);
    if (this.#sending.has(key)) return null;
    this.#sending.add(key);
    try {
      return await ask(`events/${this.id}${route}${this.#query}`, change);
    } catch (error) {
      this.refresh();
      complain(error);
      return null;
    } finally {
      this.#sending.delete(key);
    }
  }
}

/** @param {unknown} error */
export function complain(error) {
  const fine = el("button", { class: "primary", name: "understood" }, say("events-understood"));
  openDialog(say("events-not-done"), el("p", { role: "alert" }, messageOf(error)), fine);
}

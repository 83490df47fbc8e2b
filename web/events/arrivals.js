// Who has not come to their game on a screen, so that the teacher can go and see.

import { ask } from "../api.js";
import { sidesOf } from "../names.js";
import { every } from "../router.js";

const LOOK_MS = 2500;
/** The server's limit for one question. */
const AT_ONCE = 12;

export class Arrivals {
  /** The names of the awaited, by board id. A board that is not yet known is missing. @type {Map<number, string[]>} */
  awaited = new Map();
  /** The boards that are on show. @type {BoardView[]} */
  boards = [];
  #isLooking = false;
  #feed;
  #signal;
  #changed;

  /** @param {import("./feed.js").EventFeed} feed @param {AbortSignal} signal @param {() => void} changed */
  constructor(feed, signal, changed) {
    this.#feed = feed;
    this.#signal = signal;
    this.#changed = changed;
    every(signal, LOOK_MS, () => this.#look());
  }

  async #look() {
    const game = this.#feed.view?.settings.game;
    if (!game || this.#isLooking || document.hidden) return;
    this.#isLooking = true;
    const [open, awaited] = [this.boards.filter(({ games }) => games.some(({ code }) => code)), new Map()];
    while (open.length) {
      const ids = new Map(open.splice(0, AT_ONCE).map(({ number, id }) => [number, id]));
      /** @type {LiveGame[]} */
      const live = await ask(`events/${this.#feed.id}/live`, { boards: [...ids.values()] }, this.#signal).catch(
        () => [],
      );
      for (const { number, names, absent } of live)
        awaited.set(
          ids.get(number),
          absent.map((side) => names[sidesOf(game).indexOf(side)]),
        );
    }
    const isSame = JSON.stringify([...awaited]) === JSON.stringify([...this.awaited]);
    [this.awaited, this.#isLooking] = [awaited, false];
    if (!isSame && !this.#signal.aborted) this.#changed();
  }
}

// A tournament of bots, made to be watched on a projector.

import { ask, messageOf } from "../api.js";
import { Entries } from "../arena/entries.js";
import { FinishedGames } from "../arena/finished.js";
import { LiveBoards } from "../arena/live.js";
import { Standings } from "../arena/standings.js";
import { el, fill } from "../dom.js";
import { clockName, variantName } from "../names.js";
import { setTitle } from "../router.js";
import { language, say } from "../words.js";
import { notFound } from "./not-found.js";

/** Between two looks: while games are being played, and otherwise. */
const [QUICK_MS, SLOW_MS] = [400, 1500];

export class ArenaScreen {
  element = el("div");
  #title = el("h1");
  #headline = el("p", { class: "headline" });
  #bar = el("progress", { "aria-label": say("web-arena-games") });
  #entries = new Entries();
  #live = new LiveBoards();
  #finished = new FinishedGames(() => this.#look());
  #standings;
  #page;
  /** @type {Arena | null} */
  #arena = null;
  #timer = 0;
  #looks = 0;
  #signal;
  #code;

  /** @param {import("../router.js").Visit} visit @param {string} code */
  constructor({ signal }, code) {
    this.#signal = signal;
    this.#code = code;
    this.#standings = new Standings(code);
    this.#page = el(
      "div",
      { class: "arena" },
      el("header", {}, this.#title, this.#headline, this.#bar),
      this.#entries.element,
      el("div", { class: "results" }, this.#standings.element, this.#finished.element),
      this.#live.element,
    );
    setTitle(say("web-arena"));
    this.#look();
  }

  /** The link's return is a sign that the server is back. @param {Update} update */
  hear(update) {
    if (update.type === "welcome" && this.#page.classList.contains("stale")) this.#look();
  }

  async #look() {
    const look = ++this.#looks;
    clearTimeout(this.#timer);
    if (this.#signal.aborted) return;
    try {
      if (!document.hidden || !this.#arena) {
        const wanted = { known: this.#arena?.version, ...this.#finished.wanted };
        const arena = await ask(`arena/${this.#code}`, wanted, this.#signal);
        if (look === this.#looks) this.#show(arena);
      }
    } catch (error) {
      // A wrong code is not tried again by itself, since each try counts as a guess.
      if (!this.#arena || (error instanceof Error && error.cause === 404)) {
        const retry = () => this.#look();
        return fill(this.element, notFound(messageOf(error), retry, say("web-arena-cannot-open")));
      }
      this.#page.classList.toggle("stale", this.#arena.done < this.#arena.total);
    }
    const isQuick = this.#page.dataset.stage === "playing" && !this.#page.classList.contains("stale");
    if (look === this.#looks) this.#timer = setTimeout(() => this.#look(), isQuick ? QUICK_MS : SLOW_MS);
  }

  /** @param {Arena} arena */
  #show(arena) {
    const { game, begun, done, total, results } = (this.#arena = arena);
    const stage = !begun ? "waiting" : done < total ? "playing" : "over";
    const terms = [
      variantName({ game, size: arena.size ?? 0, chess960: Boolean(arena.chess960) }),
      arena.clock && clockName(arena.clock),
    ];
    if (!this.#page.isConnected) fill(this.element, this.#page);
    this.#page.classList.remove("stale");
    Object.assign(this.#page.dataset, { stage, game });
    this.#title.textContent = [say("web-arena"), ...terms.filter(Boolean)].join(" · ");
    if (stage === "waiting") this.#entries.show(arena);
    this.#live.show(arena);
    if (!results) return;
    this.#bar.value = done / Math.max(1, total);
    this.#headline.textContent = {
      waiting: () => say("web-arena-waiting"),
      playing: () => say("web-arena-progress", { done, total }),
      over: () => winners(results.standings),
    }[stage]();
    this.#standings.show(results.standings);
    this.#finished.show(game, results);
  }
}

/** @param {ArenaStanding[]} standings */
function winners(standings) {
  const names = standings.filter(({ score }) => score === standings[0].score).map(({ name }) => name);
  return say("web-arena-over", { names: new Intl.ListFormat(language).format(names), count: names.length });
}

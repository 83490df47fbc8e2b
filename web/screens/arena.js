// A tournament of bots, made to be watched on a projector.

import { ask, messageOf } from "../api.js";
import { CrossTable } from "../arena/cross-table.js";
import { Entries } from "../arena/entries.js";
import { FinishedGames } from "../arena/finished.js";
import { el, fill } from "../dom.js";
import { clockName, halfPoints, variantName } from "../names.js";
import { fitted } from "../show/fitting.js";
import { listOf, ranked } from "../show/lists.js";
import { LiveBoards, awaiting } from "../show/live.js";
import { Projector, loadProjector } from "../show/projector.js";
import { useStyle } from "../styles.js";
import { language, say } from "../words.js";
import { notFound } from "./not-found.js";

/** Between two looks: while games are being played, and otherwise. */
const [QUICK_MS, SLOW_MS] = [400, 1500];
const MOST_AWAITED = 6;

/** @returns {Promise<import("../router.js").Builder>} */
export async function load() {
  await Promise.all([loadProjector(), useStyle("arena")]);
  return (visit, code) => new ArenaScreen(visit, code.toUpperCase());
}

class ArenaScreen {
  element = el("div");
  #entries = new Entries();
  #finished = new FinishedGames(() => this.#look());
  #crossTable;
  #projector;
  #boards;
  /** @type {Arena | null} */
  #arena = null;
  /** @type {ArenaStanding[]} */
  #standings = [];
  /** The game at each place on the screen. @type {(LiveGame | null)[]} */
  #places = [];
  #isStale = false;
  #timer = 0;
  #looks = 0;
  #signal;
  #code;

  /** @param {import("../router.js").Visit} visit @param {string} code */
  constructor({ signal }, code) {
    this.#signal = signal;
    this.#code = code;
    this.#crossTable = new CrossTable(code);
    this.#projector = new Projector(signal, "");
    this.#boards = new LiveBoards(signal);
    this.#look();
  }

  /** The link's return is a sign that the server is back. @param {Update} update */
  hear(update) {
    if (update.type === "lost") this.#boards.setStale((this.#isStale = true));
    if (update.type === "welcome" && this.#isStale && this.#arena) this.#look();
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
      if (this.#signal.aborted) return;
      // A wrong code is not tried again by itself, since each try counts as a guess.
      if (!this.#arena || (error instanceof Error && error.cause === 404)) {
        const retry = () => this.#look();
        fill(this.element, notFound(messageOf(error), retry, say("web-arena-cannot-open")));
        return this.#projector.draw();
      }
      this.#boards.setStale((this.#isStale = true));
    }
    const isQuick = this.#arena && stageOf(this.#arena) === "playing" && !this.#isStale;
    if (look === this.#looks) this.#timer = setTimeout(() => this.#look(), isQuick ? QUICK_MS : SLOW_MS);
  }

  /** @param {Arena} arena */
  #show(arena) {
    const { game, done, total, playing, live, results } = (this.#arena = arena);
    const stage = stageOf(arena);
    this.#boards.setStale((this.#isStale = false));
    this.#seat(arena);
    if (stage === "waiting") this.#entries.show(arena);
    if (results) {
      this.#crossTable.show((this.#standings = results.standings));
      this.#finished.show(game, results);
    }
    const terms = [
      say("web-arena"),
      variantName({ game, size: arena.size ?? 0, chess960: Boolean(arena.chess960) }),
      arena.clock && clockName(arena.clock),
    ];
    const progress = [
      say("web-arena-progress", { done, total }),
      playing > live.length && say("web-arena-live-more", { count: playing - live.length }),
    ];
    const headline = {
      waiting: () => say("web-arena-waiting"),
      playing: () => progress.filter(Boolean).join(" · "),
      over: () => winners(this.#standings),
    }[stage]();
    if (this.element.firstChild !== this.#projector.element) fill(this.element, this.#projector.element);
    const title = terms.filter(Boolean).join(" · ");
    this.#projector.show({ title, headline, stage, notice: absentees(arena), panels: this.#panels(arena) });
  }

  /** A game keeps its place, and a new game takes that of one that has ended. @param {Arena} arena */
  #seat({ live, awaited, playing, done, total }) {
    const fresh = live.filter(({ number }) => !this.#places.some((old) => old?.number === number));
    const next = (/** @type {LiveGame | null} */ old) => live.find(({ number }) => number === old?.number);
    const places = [...this.#places.map((old) => next(old) ?? fresh.shift() ?? null), ...fresh];
    // Between two games a place stays empty, so that the others do not jump about.
    const isRefilled = !awaited.length && total - done > playing;
    this.#places = isRefilled ? places : places.filter(Boolean);
  }

  /** @param {Arena} arena @returns {import("../show/projector.js").Panel[]} */
  #panels({ game, begun }) {
    /** @type {(name: string, part: {element: HTMLElement}) => import("../show/projector.js").Panel} */
    const whole = (name, { element }) => ({ name, isFeatured: false, slides: () => [{ draw: () => element }] });
    if (!begun) return [whole("entrants", this.#entries)];
    const line = (/** @type {ArenaStanding} */ { place, name, score }) =>
      el("li", {}, ...ranked(place, fitted([name]), halfPoints(score)));
    return [
      { name: "live", isFeatured: true, slides: this.#boards.slides(game, this.#places, (games) => games) },
      { name: "standings", isFeatured: true, slides: listOf(this.#standings, line) },
      whole("cross-table", this.#crossTable),
      whole("games", this.#finished),
    ];
  }
}

/** @param {Arena} arena */
const stageOf = ({ begun, done, total }) => (!begun ? "waiting" : done < total ? "playing" : "over");

/** @param {Arena} arena */
function absentees({ awaited, begun }) {
  if (!awaited.length) return "";
  const others = awaited.length - MOST_AWAITED;
  const names = [...awaited.slice(0, MOST_AWAITED), ...(others > 0 ? [say("show-others", { count: others })] : [])];
  return `${awaiting(names)}. ${begun ? say("web-arena-forfeits-soon") : ""}`;
}

/** @param {ArenaStanding[]} standings */
function winners(standings) {
  const names = standings.filter(({ score }) => score === standings[0].score).map(({ name }) => name);
  return say("web-arena-over", { names: new Intl.ListFormat(language).format(names), count: names.length });
}

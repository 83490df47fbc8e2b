// Gets a topic's next puzzle. For a player's own mistakes it has their games searched, one at a time, as they are needed.

import { ask, listGames } from "../api.js";
import { askAsLearner, insist } from "../learner.js";
import { recall, tokenFor } from "../memory.js";
import { gameTitle } from "../parts/game-row.js";
import { who } from "../who.js";
import { say } from "../words.js";

/** How far back mistakes are looked for. */
const GAMES = 20;
/** In rating points. @type {Record<string, number>} */
export const DIFFICULTIES = { easier: -300, usual: 0, harder: 300 };
export const difficulty = () => recall("puzzle-difficulty", "usual");

/**
 * @typedef {object} Listener
 * @property {AbortSignal} signal
 * @property {(why: Error) => void} waiting The server is away.
 * @property {(news: string) => void} searching
 */

export class Supply {
  /** The games that are still to be searched, the latest first. @type {{key: string, side?: Side, news: string}[] | null} */
  #games = null;
  #searched = 0;
  #found = 0;
  #game;
  #topic;
  #listener;

  /** @param {Game} game @param {string} topic @param {URLSearchParams} query @param {Listener} listener */
  constructor(game, topic, query, listener) {
    this.#game = game;
    this.#topic = topic;
    this.#listener = listener;
    const [key, side] = [topic === "mistakes" && query.get("from"), query.get("side") ?? undefined];
    this.isOneGame = Boolean(key);
    if (key) this.#games = [{ key, side, news: say("solving-searching-game") }];
    else if (topic !== "mistakes") this.#games = [];
  }

  /** @param {number} [insteadOf] An attempt to drop, unless it has been begun. @returns {Promise<ShownPuzzle | null>} */
  async next(insteadOf) {
    if (this.isOneGame) await this.#search();
    for (;;) {
      /** @type {PuzzleWanted} */
      const wanted = {
        game: this.#game,
        topic: this.#topic,
        offset: DIFFICULTIES[difficulty()],
        instead_of: insteadOf,
      };
      const puzzle = await insist("puzzles/next", wanted, this.#listener);
      if (puzzle || !(await this.#search())) return puzzle;
    }
  }

  /** A heading and a sentence, for when `next` has nothing. */
  whyNone() {
    if (this.#topic === "repeats") return [say("solving-none-repeats"), say("solving-repeats-about", { count: 0 })];
    if (!this.#topic.startsWith("mistakes")) return [say("solving-none"), say("solving-none-about")];
    if (!this.#searched) return [say("solving-topic-mistakes"), say("solving-none-no-games")];
    return [say("solving-none-mistakes"), say(`solving-none-${this.#found ? "left" : "found"}`)];
  }

  /** Searches one more game, and says whether there was one. */
  async #search() {
    this.#games ??= (await finishedGames())
      .filter(({ game }) => game === this.#game)
      .slice(0, GAMES)
      .map((game) => ({ key: game.key, news: say("solving-searching", { title: gameTitle(game) }) }));
    if (!this.#games.length) return false;
    const { key, side, news } = this.#games[0];
    this.#listener.searching(news);
    /** @type {SearchedGame} */
    const { topic, found } = await askAsLearner("puzzles/mistakes", { key, side }, this.#listener.signal);
    this.#games.shift();
    this.#searched += 1;
    this.#found += found;
    if (this.isOneGame) this.#topic = topic;
    return true;
  }
}

/** Those that the learner played, and not those that they only watched or imported. */
async function finishedGames() {
  /** @type {Profile | null} */
  const own = who.member && (await ask(`club/members/${who.member.id}?games=${3 * GAMES}`));
  const asMember = own?.games.flatMap(({ saved }) => saved ?? []) ?? [];
  const inThisBrowser = (await listGames()).games.filter(({ code }) => code && tokenFor(code));
  const games = new Map([...asMember, ...inThisBrowser].map((game) => [game.key, game]));
  return [...games.values()].filter(({ result }) => result).sort((a, b) => b.created - a.created);
}

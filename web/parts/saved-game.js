// What replaying a game and reviewing it have in common.

import { ask } from "../api.js";
import { el } from "../dom.js";
import { keepGames } from "../memory.js";
import { playerName, SIDES, variantName } from "../names.js";
import { setTitle } from "../router.js";
import { say } from "../words.js";

/** Two people are still playing it over the network, so it gets no advice. @param {ListedGame} game */
export const isLive = (game) => game.networked && !game.result;

/** The code of the tournament that a game belongs to. @param {string} key */
export const arenaOf = (key) => /^arena-(\w+)-/.exec(key)?.[1];

/** @param {string} key @param {boolean} isFlipped */
export const reviewAddress = (key, isFlipped) => `review/${key}${isFlipped ? "/flipped" : ""}`;

/** Fetches a game with its last board, and names the window after it. @param {string} key @param {AbortSignal} signal */
export async function openSaved(key, signal) {
  /** @type {SavedGame} */
  const saved = await ask(`games/${key}`, undefined, signal);
  /** @type {View} */
  const latest = await ask(`games/${key}/views/${saved.moves.length}`, undefined, signal);
  const [first, second] = SIDES[saved.game].map((side) => playerName(side, saved.players[side]));
  const about = [saved.tags.Event, saved.tags.Date].filter((tag) => tag && !tag.startsWith("?")).join(" · ");
  const arena = arenaOf(key);
  if (!arena) keepGames([key]);
  setTitle(say("web-versus", { first, second }));
  const below = arena ? el("a", { class: "link", href: `#arena/${arena}` }, say("web-arena-back")) : about;
  return { saved, latest, heading: [variantName(saved), el("small", {}, below)] };
}

/** The clocks after the move on show. @param {import("./game-view.js").GameView} game @param {SavedGame} saved @param {View} view */
export function showSavedClocks(game, saved, view) {
  game.showClocks((side) => {
    const own = view.ply - (side === view.turn ? 2 : 1);
    return saved.moves[own < 0 ? own + 2 : own]?.clock;
  });
}

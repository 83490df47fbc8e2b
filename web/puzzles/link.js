// The way from a game to the puzzles in it.

import { el } from "../dom.js";
import { infoOf, isSolved } from "../names.js";
import { icon } from "../parts/icons.js";
import { catalogue, say } from "../words.js";

/** Where the computer can be sure of a puzzle. @param {{game: Game, size: number}} about */
const mayHavePuzzles = (about) =>
  catalogue.with_puzzles.includes(about.game) && (!infoOf(about.game).solved_size || isSolved(about));

/** @param {{game: Game, size: number, key: string}} game @param {Side} [side] The player's, if it is known. */
export function mistakesLink(game, side) {
  const query = new URLSearchParams({ from: game.key, ...(side && { side }), back: location.hash.slice(1) });
  const attributes = { class: "button to-mistakes", href: `#puzzles/${game.game}/mistakes?${query}` };
  return mayHavePuzzles(game) && el("a", attributes, icon("target"), say("web-own-mistakes"));
}

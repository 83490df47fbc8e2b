// Which saved games this browser holds, and its proof that a game is its own.

import { gameKeys, keepGames, recall, remember, tokenFor } from "../memory.js";

/** A game may have an older and a newer key. Both start with its id. @param {string} key */
export const idOf = (key) => key.split("-")[0];

const receipts = () => recall("receipts", /** @type {Record<string, string>} */ ({}));

/** Keeps the keys of imported games, and the receipts of as many as the browser has keys to. @param {ImportedGame[]} games */
export function keepImported(games) {
  keepGames(games.map((game) => game.key));
  const all = receipts();
  for (const { key, receipt } of games) if (receipt) all[idOf(key)] = receipt;
  const held = gameKeys().map(idOf);
  remember("receipts", Object.fromEntries(held.filter((id) => all[id]).map((id) => [id, all[id]])));
}

/** The token of this browser's seat at a game, or the receipt of its import. @param {ListedGame} game */
export const proofOf = (game) => (game.code ? tokenFor(game.code) : receipts()[game.id]);

/** @param {ListedGame} game */
export function forgetGame(game) {
  const others = gameKeys().filter((key) => idOf(key) !== idOf(game.key));
  remember("games", others);
}

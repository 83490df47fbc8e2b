// What this browser has added to saved games. The games themselves never change.

import { ask } from "../api.js";
import { recall, remember } from "../memory.js";
import { treeOf } from "./scratch.js";

/** The latest drafts are kept, up to so many games and characters. */
const [MOST_GAMES, MOST_CHARACTERS] = [100, 1_000_000];

/** @typedef {{key: string, version: string, pgn: string}} Draft */

const drafts = () => recall("drafts", /** @type {Draft[]} */ ([]));

/** It changes when an unfinished game goes on. @param {SavedGame} game */
const versionOf = ({ tree, result }) =>
  `${tree.moves.length} ${tree.moves[tree.moves.length - 1]?.move} ${result?.reason}`;

/** @param {SavedGame} game @param {Tree} tree */
export function keepDraft(game, { pgn }) {
  const kept = drafts()
    .filter(({ key }) => key !== game.key)
    .slice(1 - MOST_GAMES);
  let characters = kept.reduce((sum, draft) => sum + draft.pgn.length, pgn.length);
  while (characters > MOST_CHARACTERS && kept.length) characters -= kept.shift()?.pgn.length ?? 0;
  remember("drafts", pgn === game.tree.pgn ? kept : [...kept, { key: game.key, version: versionOf(game), pgn }]);
}

/** One game's moves and notes added to another's. @param {string} pgn @param {string} added @returns {Promise<Tree>} */
export const merged = async (pgn, added) =>
  (await ask("analysis/edit", { pgn, edit: { type: "merge", pgn: added } })).tree;

/** A game's tree as this browser left it. @param {SavedGame} game */
export async function withDraft(game) {
  const draft = drafts().find(({ key }) => key === game.key);
  if (!draft) return game.tree;
  const reading = draft.version === versionOf(game) ? treeOf(draft.pgn) : merged(game.tree.pgn, draft.pgn);
  return reading.catch((error) => (error.cause === 422 ? game.tree : Promise.reject(error)));
}

/** The same as PGN, unless the game has gone on since. @param {SavedGame} game */
export function storedPgn(game) {
  const draft = drafts().find(({ key }) => key === game.key);
  if (!draft) return game.tree.pgn;
  return draft.version === versionOf(game) ? draft.pgn : undefined;
}

// The way in to each screen of puzzles. Only the one that is opened is loaded.

import { useStyle } from "../styles.js";
import { loadPart } from "../words.js";

/** @typedef {Promise<import("../router.js").Builder>} Loading */

const loadPuzzles = () => Promise.all([loadPart("solving"), loadPart("puzzle-themes"), useStyle("puzzles")]);

/** @returns {Loading} */
export async function menu() {
  const [{ menuScreen }, { loadProgress }] = await Promise.all([import("./menu.js"), import("./progress.js")]);
  await Promise.all([loadPuzzles(), loadProgress()]);
  return menuScreen;
}

/** @returns {Loading} */
export async function solving() {
  const board = import("../analysis/analysis-board.js").then(({ prepare }) => prepare());
  const [{ SolvingScreen }] = await Promise.all([import("./solving.js"), board, loadPuzzles()]);
  return (visit, game, topic, query) => new SolvingScreen(visit, game, topic, new URLSearchParams(query));
}

/** @returns {Loading} */
export async function importing() {
  return (await Promise.all([import("./importing.js"), loadPuzzles()]))[0].importScreen;
}

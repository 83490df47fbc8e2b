// A source whose edits are saved nowhere on the server.

import { ask } from "../api.js";

/** @param {() => Tree} current @param {(tree: Tree) => void} [keep] @returns {import("./edits.js").Source} */
export function scratch(current, keep) {
  return {
    async edit(edit) {
      /** @type {Edited} */
      const edited = await ask("analysis/edit", { pgn: current().pgn, edit });
      keep?.(edited.tree);
      return edited;
    },
  };
}

/** The tree of a game that this program wrote. @param {string} pgn @returns {Promise<Tree>} */
export async function treeOf(pgn) {
  return (await ask("analysis/edit", { pgn, edit: { type: "play", path: "", moves: [] } })).tree;
}

/**
 * Keeps a board showing the game that this browser has stored, whichever tab changes it.
 * @param {import("./analysis-board.js").AnalysisBoard} board @param {() => string | undefined} stored @param {AbortSignal} signal
 */
export function followOtherTabs(board, stored, signal) {
  const follow = async () => {
    const pgn = stored();
    const tree = board.tree && pgn && pgn !== board.tree.pgn && (await treeOf(pgn).catch(() => null));
    if (tree && pgn === stored()) board.show(tree);
  };
  addEventListener("storage", follow, { signal });
}

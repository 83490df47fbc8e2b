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

// Saving what the page holds as a file.

import { el } from "../dom.js";
import { tagOf } from "./nodes.js";

/** @param {string} name @param {Blob} contents */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(contents);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Tree} tree */
export function savePgn(tree) {
  const players = ["White", "Black"].map((tag) => tagOf(tree, tag)).join(" ");
  const words = ["tabuleiro", ...(players.slice(0, 60).match(/[\p{L}\d]+/gu) ?? [])];
  saveFile(`${words.join("-")}.pgn`, new Blob([tree.pgn], { type: "application/x-chess-pgn" }));
}

// The rarer things to do with a move, and with the whole analysis.

import { ask } from "../api.js";
import { el } from "../dom.js";
import { sidesOf } from "../names.js";
import { copy, openDialog } from "../parts/dialog.js";
import { menuItem, startFrom } from "../parts/game-menu.js";
import { go } from "../router.js";
import { say } from "../words.js";
import { judge } from "./boards.js";
import { pictureOf } from "./diagram.js";
import { saveFile, savePgn } from "./files.js";
import { nodeLabel, numbered, turnOf } from "./notation.js";
import { print } from "./print.js";

/** @typedef {import("./analysis-board.js").AnalysisBoard} AnalysisBoard */

const KEYS = {
  "← →": "step",
  "↑ ↓": "lines",
  "Home End": "ends",
  F: "flip",
  M: "type",
  L: "engine",
  X: "threat",
  "␣": "best",
  C: "comment",
  "1 – 6": "signs",
  D: "pen",
  V: "line",
  Delete: "delete",
  "Ctrl+Z Ctrl+Y": "undo",
};

/** @param {AnalysisBoard} board */
export function openMoveMenu(board) {
  const { node, path, tree } = board;
  if (!node.parent) return;
  const isVariation = node.path.some((each) => each.parent && each.parent.children[0] !== each);
  const { number, side } = turnOf(tree, { ply: 1 });
  const moves = node.path.slice(1).map(({ notation }) => notation);
  const items = [
    isVariation && menuItem("analysis-promote", () => board.edit({ type: "promote", path })),
    isVariation && menuItem("analysis-main-line", () => board.edit({ type: "main-line", path })),
    menuItem("analysis-annotate", () => board.tools.toggleNotes(true)),
    menuItem("analysis-copy-line", () => copy(numbered(moves, number, side).join(" ").replace("…", "..."))),
    !node.isPlayed && menuItem("analysis-delete", () => board.edit({ type: "delete", path })),
  ];
  openDialog(nodeLabel(tree, node), el("div", { class: "stack" }, ...items));
}

/** @param {AnalysisBoard} board */
export function openBoardMenu(board) {
  const { node, options, viewer } = board;
  const flipped = viewer.isFlipped;
  /** Each waits for the last edit. @type {(key: string, task: (tree: Tree) => unknown) => HTMLElement} */
  const item = (key, task) =>
    menuItem(key, () =>
      board
        .saved()
        .then(() => task(board.tree))
        .catch((error) => board.complain(error)),
    );
  const here = async (/** @type {Tree} */ tree) => ({ ...tree.start, position: (await judge(tree, node)).position });
  /** @type {(key: string, items: import("../dom.js").Child[]) => import("../dom.js").Child} */
  const group = (key, items) =>
    items.some(Boolean) && el("section", { class: "menu" }, el("h3", {}, say(key)), ...items);
  // Where the computer may not help, neither may another screen.
  const mayLeave = Boolean(options.engine);
  const toStudy = async (/** @type {string} */ pgn) =>
    (await import("../studies/add.js")).addToStudy({
      pgn,
      orientation: sidesOf(board.tree.start.game)[Number(flipped)],
    });
  const position = [
    mayLeave && !board.tree.is_diagram && item("web-play-from-here", async (tree) => go(startFrom(await here(tree)))),
    mayLeave && item("analysis-edit-position", async (tree) => go(startFrom(await here(tree), "editor"))),
    mayLeave &&
      item("analysis-position-to-study", async (tree) => toStudy((await ask("analysis/start", await here(tree))).pgn)),
    item("web-copy-position", async (tree) => copy((await here(tree)).position)),
    item("analysis-save-image", async (tree) =>
      saveFile("tabuleiro.png", await pictureOf(await judge(tree, node), flipped, board.shapes)),
    ),
  ];
  const moves = [
    mayLeave && item("analysis-to-study", ({ pgn }) => toStudy(pgn)),
    item("analysis-copy-pgn", ({ pgn }) => copy(pgn)),
    item("web-download", savePgn),
    item("analysis-print", (tree) => print([{ tree, root: viewer.root, flipped }])),
  ];
  openDialog(
    say("web-more"),
    el("div", { class: "menu" }, ...(options.menu?.() ?? [])),
    group("analysis-this-position", position),
    group("analysis-all-moves", options.list === true ? moves : []),
    el("button", { class: "link keys-link", name: "keys", onclick: () => setTimeout(showKeys) }, say("analysis-keys")),
  );
}

export function showKeys() {
  const rows = Object.entries(KEYS).flatMap(([keys, task]) => [
    el("dt", {}, keys),
    el("dd", {}, say("analysis-key", { task })),
  ]);
  const mouse = el("p", { class: "faint", tabindex: -1, autofocus: true }, say("analysis-mouse"));
  openDialog(say("analysis-keys"), mouse, el("dl", { class: "keys" }, ...rows));
}

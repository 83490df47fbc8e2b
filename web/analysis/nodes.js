// From the server's tree to the viewer's nodes, and the boards that the tree alone can draw.

import { sidesOf } from "../names.js";
import { MoveNode } from "../viewer/tree.js";
import { written } from "./signs.js";

/** Makes a root hold a tree. Nodes that it had already stay, with their boards. @param {Tree} tree */
export function grow(tree, root = new MoveNode()) {
  const latest = [root];
  /** The children that each of the latest nodes had. */
  const former = [root.children.splice(0)];
  Object.assign(root, { notes: tree.notes, changes: tree.board, check: tree.check, isLast: false });
  for (const { ply, move, notation, changes, check, notes } of tree.moves) {
    const [parent, index] = [latest[ply - 1], former[ply - 1].findIndex((child) => child.move === move)];
    if (index < 0) new MoveNode(parent, move, notation);
    else parent.children.push(...former[ply - 1].splice(index, 1));
    const node = (latest[ply] = parent.children[parent.children.length - 1]);
    former[ply] = node.children.splice(0);
    Object.assign(node, { changes, check, notes, isLast: false }, written(notes.nags));
  }
  return root;
}

/** What can be drawn at a node without the rules. @param {Tree} tree @param {MoveNode} node */
export function sketchOf(tree, node) {
  const unseen = [];
  /** @type {MoveNode | null} */
  let seen = node;
  for (; seen && !seen.view; seen = seen.parent) unseen.push(seen);
  const board = { ...seen?.view?.board };
  for (const [square, piece] of unseen.reverse().flatMap(({ changes }) => Object.entries(changes))) {
    if (piece) board[square] = piece;
    else delete board[square];
  }
  const sides = sidesOf(tree.start.game);
  const half = sides.indexOf(tree.first) + node.ply;
  const [turn, move_number] = [sides[half % 2], tree.first_number + Math.floor(half / 2)];
  return { size: tree.size, board, turn, move_number, check: node.check, last: node.move ? { move: node.move } : null };
}

/** A node as the routes that keep no tree name it. @param {Tree} tree @param {MoveNode} node @returns {Place} */
export const placeOf = ({ start }, node) => ({ start, moves: node.path.slice(1).map(({ move }) => move) });

/** A tag, as far as it is known. @param {Tree} tree @param {string} name */
export const tagOf = ({ tags }, name) =>
  /[^?.\s*-]/.test(tags[name] ?? "") ? tags[name].replace(/\.\?\?/g, "") : null;

/** A tree as the viewer knows a game. @param {Tree} tree @returns {Sheet} */
export function sheetOf(tree) {
  const { start, size, first, first_number } = tree;
  const player = (/** @type {number} */ index) => ({
    name: tagOf(tree, index ? "Black" : "White"),
    computer: null,
    present: true,
  });
  const players = Object.fromEntries(sidesOf(start.game).map((side, index) => [side, player(index)]));
  return { ...start, id: 0, key: "", size, first, first_number, players, result: null, ending: null };
}

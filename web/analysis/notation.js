// Moves and lines as a scoresheet writes them.

import { el } from "../dom.js";
import { indexOfSide, sidesOf } from "../names.js";
import { inOurLetters } from "../words.js";

/** "12. Nf3?" or "12… Nf6??". @param {{number: number, side: Side, notation: string, mark?: string}} move */
export function moveLabel({ number, side, notation, mark = "" }) {
  return `${number}${indexOfSide(side) ? "…" : "."} ${inOurLetters(notation)}${mark}`;
}

/** The number of a node's move, and who makes it. @param {Tree} tree @param {{ply: number}} node */
export function turnOf({ start, first, first_number }, { ply }) {
  const half = indexOfSide(first) + ply - 1;
  return { number: first_number + Math.floor(half / 2), side: sidesOf(start.game)[half % 2] };
}

/** @param {Tree} tree @param {import("../viewer/tree.js").MoveNode} node */
export const nodeLabel = (tree, node) => moveLabel({ ...node, ...turnOf(tree, node) });

/** @param {string[]} notation @param {number} number The first move's. @param {Side} side Who makes it. */
export function numbered(notation, number, side) {
  return notation.map((written, index) => {
    const place = index + indexOfSide(side);
    return (place % 2 === 0 ? `${number + place / 2}. ` : index === 0 ? `${number}… ` : "") + inOurLetters(written);
  });
}

/** A line whose moves can be chosen. Only its first is a stop for the Tab key. @param {string[]} moves @param {(plies: number) => void} choose */
export function lineButtons(moves, choose) {
  return moves.map((text, index) =>
    el("button", { class: "ply", tabindex: index ? -1 : 0, onclick: () => choose(index + 1) }, text),
  );
}

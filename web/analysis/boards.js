// A node's board is drawn from the tree at once. What the rules say of it, such as its legal moves, follows from the server.

import { ask } from "../api.js";
import { sidesOf } from "../names.js";
import { placeOf, sketchOf } from "./nodes.js";

/** @typedef {import("../viewer/tree.js").MoveNode} MoveNode */

/** The whole board at a node, if it has come. @param {MoveNode} node */
export const judged = ({ view }) => (view && "ending" in view ? /** @type {AnalysedView} */ (view) : null);

/** @param {Tree} tree @param {MoveNode} node */
export async function judge(tree, node) {
  if (!judged(node)) node.view = await ask("analysis/board", placeOf(tree, node));
  return /** @type {AnalysedView} */ (node.view);
}

/** Gives a node a board to be going on with. The points and the opening stay as they are on show. @param {Tree} tree @param {MoveNode} node @param {View | null} onShow */
export function sketch(tree, node, onShow) {
  const bySide = (/** @type {unknown} */ value) =>
    Object.fromEntries(sidesOf(tree.start.game).map((side) => [side, value]));
  const { points, captured } = onShow ?? { points: bySide(0), captured: bySide([]) };
  const view = {
    ...sketchOf(tree, node),
    ply: node.ply,
    position: "",
    legal: [],
    conversions: {},
    news: [],
    points,
    captured,
    opening: onShow?.opening,
  };
  node.view = /** @type {NarratedView} */ (/** @type {unknown} */ (view));
}

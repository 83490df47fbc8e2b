// Games on paper, as a book sets them: the main line in bold, with comments, variations and diagrams between its moves.

import { el } from "../dom.js";
import { indexOfSide, sideName, sidesOf, variantName } from "../names.js";
import { inOurLetters, say } from "../words.js";
import { diagramOf } from "./diagram.js";
import { grow, sketchOf, tagOf } from "./nodes.js";
import { nodeLabel, turnOf } from "./notation.js";

/**
 * @typedef {import("../viewer/tree.js").MoveNode} MoveNode
 * @typedef {{tree: Tree, title?: string, flipped?: boolean, root?: MoveNode}} Printed `root` has the tree's nodes, if they are at hand.
 */

/** A move with a comment or a sign gets a diagram if the last is this many plies back. Any move does after `ANYWAY`. */
const [APART, ANYWAY] = [6, 20];

/** Opens the browser's Print with these games. It needs the analysis board's `prepare`. @param {Printed[]} games */
export function print(games) {
  document.querySelector(".printout")?.remove();
  layOut(games);
  window.print();
}

/** Makes these games what the browser prints, unless others are waiting. @param {Printed[]} games */
export function layOut(games) {
  if (document.querySelector(".printout")) return;
  const sheet = el("div", { class: "printout" }, ...games.map(article));
  document.body.prepend(sheet);
  // Phones say `afterprint` before they have printed, so the sheet stays until the user is back.
  for (const type of ["pointerdown", "keydown", "hashchange"])
    addEventListener(type, () => sheet.remove(), { once: true, capture: true });
}

/** @param {Printed} game */
function article({ tree, title, flipped = false, root = grow(tree) }) {
  const sides = sidesOf(tree.start.game);
  const names = ["White", "Black"].map((tag) => tagOf(tree, tag));
  const [first, second] = names.map((name, index) => name ?? sideName(sides[index]));
  const players = names.some(Boolean) && say("web-versus", { first, second });
  const facts = [title && players, tagOf(tree, "Event"), tagOf(tree, "Date")].filter((fact) => fact && fact !== title);

  const diagram = (/** @type {MoveNode} */ node) => {
    const view = sketchOf(tree, node);
    const caption = node.parent
      ? say("analysis-after", { written: nodeLabel(tree, node) })
      : say("analysis-to-move", { side: view.turn });
    return el("figure", {}, diagramOf(view, flipped, node.notes.shapes ?? []), el("figcaption", {}, caption));
  };
  /** @type {(node: MoveNode, needsNumber: boolean) => (Node | string)[]} */
  const move = (node, needsNumber) => {
    const text =
      needsNumber || !indexOfSide(turnOf(tree, node).side)
        ? nodeLabel(tree, node)
        : inOurLetters(node.notation) + node.mark;
    return [el("span", {}, text + node.signs), " "];
  };
  /** The lines that could have been played instead of a move, or after the last. @param {MoveNode} node */
  const rivalsOf = (node) => [
    ...(node.parent?.next === node ? node.parent.children.slice(1) : []),
    ...(node.next ? [] : node.children),
  ];
  /** @type {(first: MoveNode) => (Node | string)[]} */
  const variation = (first) => {
    let needsNumber = true;
    return first.line.flatMap((node) => {
      const { before, text, shapes } = node.notes;
      const words = (text = "") => (text ? [el("i", {}, `${text} `)] : []);
      const after = [
        ...words(text),
        ...(shapes ? [diagram(node)] : []),
        ...rivalsOf(node).flatMap((rival) => ["( ", ...variation(rival), ") "]),
      ];
      const parts = [...words(before), ...move(node, needsNumber), ...after];
      needsNumber = after.length > 0;
      return parts;
    });
  };

  const body = [];
  let [moves, drawn] = [/** @type {HTMLElement | null} */ (null), 0];
  for (const node of root.line) {
    const { text, shapes } = node.notes;
    if (node.parent) {
      if (!moves) body.push((moves = el("p", { class: "main-line" })));
      moves.append(...move(node, !moves.hasChildNodes()));
    }
    const isDue = node.parent ? node.ply - drawn >= (text || node.mark ? APART : ANYWAY) : tree.tags.FEN;
    /** @type {HTMLElement[]} */
    const between = rivalsOf(node).map((rival) => el("div", { class: "side-line" }, ...variation(rival)));
    if (text) between.unshift(el("p", {}, text));
    if (isDue || shapes || !node.next) {
      between.unshift(diagram(node));
      drawn = node.ply;
    }
    if (between.length) moves = null;
    body.push(...between);
  }
  return el(
    "article",
    {},
    el("h1", {}, title || players || variantName({ ...tree.start, size: tree.size })),
    facts.length > 0 && el("p", { class: "facts" }, facts.join(" · ")),
    el("div", { class: "columns" }, ...body, el("p", { class: "main-line" }, tagOf(tree, "Result"))),
  );
}

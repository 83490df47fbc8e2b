// A question's diagram, with its stars and rocks, and arrows that may carry a count.

import { diagramOf, IN_COLOUR, spotOn } from "../analysis/diagram.js";
import { outlineOf } from "../board/arrows.js";
import { partsOf, placeOf } from "../board/squares.js";
import { svg } from "../dom.js";
import { indexOfSide } from "../names.js";

const STAR = "M0-.36.1-.12.36-.1.16.07.22.33 0 .19-.22.33-.16.07-.36-.1-.1-.12z";
const ROCK = "M-.4-.4h.8v.8h-.8zl.8.8m0-.8-.8.8";
/** These diagrams are small, so their coordinates are set larger than usual. */
const BORDER = 1 / 12;

/** @param {Question} question @param {{move: Move, count?: number}[]} arrows @param {boolean} isOnPaper */
export function pictureOf(question, arrows, isOnPaper) {
  const { size, turn, stars, rocks } = question;
  const isFlipped = turn !== null && indexOfSide(turn) === 1;
  const middle = (/** @type {Square} */ square) => spotOn(size, isFlipped, placeOf(square)).map((n) => n + 0.5);
  const sign = (/** @type {string} */ d, /** @type {string} */ fill) => (/** @type {Square} */ square) =>
    svg("path", { d, fill, stroke: "#000", "stroke-width": 0.04, transform: `translate(${middle(square)})` });
  const ink = isOnPaper ? "#000" : IN_COLOUR.shapes.red;
  const most = Math.max(2, ...arrows.map(({ count = 0 }) => count));
  const ways = arrows.map(({ move, count = 0 }) => ({
    way: [partsOf(move).from, partsOf(move).to].map(middle),
    count,
  }));
  const lines = ways.map(({ way, count }) =>
    svg("path", {
      ...outlineOf(way, 1 + count / most),
      fill: ink,
      opacity: 0.75,
      stroke: "#fff",
      "stroke-width": 0.02,
    }),
  );
  // Two arrows may end on one square, so each count stands beside its own tip.
  const labels = ways
    .filter(({ count }) => count)
    .map(({ way: [[x, y], [toX, toY]], count }) => {
      const aside = 0.38 / (Math.hypot(toX - x, toY - y) || 1);
      return svg(
        "g",
        { transform: `translate(${toX + (y - toY) * aside} ${toY + (toX - x) * aside}) scale(${size / 450})` },
        svg("circle", { r: 15, fill: "#fff", stroke: ink, "stroke-width": 2 }),
        svg("text", { y: 7, "font-size": 20, "font-weight": 700, "text-anchor": "middle" }, new Text(String(count))),
      );
    });
  const diagram = diagramOf(question, isFlipped, [], isOnPaper ? undefined : IN_COLOUR, BORDER);
  diagram.setAttribute("aria-hidden", "true");
  // No coordinates stand above the board, and a page of twelve needs the room.
  const border = size * BORDER;
  if (isOnPaper) diagram.setAttribute("viewBox", `${-border} -0.1 ${size + 2 * border} ${size + border + 0.1}`);
  diagram.append(...stars.map(sign(STAR, isOnPaper ? "#fff" : "#ffc933")), ...rocks.map(sign(ROCK, "#999")));
  diagram.append(...lines, ...labels);
  return diagram;
}

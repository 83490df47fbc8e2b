// A position as one SVG drawing with no backgrounds, for paper and for a picture file.

import { outlineOf } from "../board/arrows.js";
import { fileName, partsOf, placeOf } from "../board/squares.js";
import { svg } from "../dom.js";
import { indexOfSide, pieceInfo } from "../names.js";
import { figure } from "../parts/icons.js";
import { arrowOf } from "./drawing.js";

/** @typedef {{light: string, dark: string, teams: string[][], shapes: Record<string, string>}} Inks Each team has a disc and a sign. */

/** @type {Inks} */
const ON_PAPER = {
  light: "#fff",
  dark: "#ccc",
  teams: [
    ["#fff", "#000"],
    ["#000", "#fff"],
  ],
  shapes: {},
};
/** @type {Inks} */
export const IN_COLOUR = {
  light: "#f0dfbf",
  dark: "#b48a62",
  teams: [
    ["#1f4f8f", "#fff"],
    ["#cf5420", "#fff"],
  ],
  shapes: { green: "#15781b", red: "#c0201c", blue: "#1c52b0", yellow: "#e68f00" },
};
const PICTURE_PIXELS = 1024;

/** @type {Map<Piece, Node>} */
const figures = new Map();

/** The style sheet's own drawing of a figure, in a square of 1. @param {Piece} piece */
function figureOf(piece) {
  if (!figures.has(piece)) {
    const sample = document.body.appendChild(figure(piece));
    const [art = ""] = /%3Csvg.*svg%3E/.exec(getComputedStyle(sample).getPropertyValue("--art")) ?? [];
    sample.remove();
    const source = decodeURIComponent(art).replace(/\\/g, "").replace("<svg", "<svg width='1' height='1'");
    figures.set(piece, new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
  }
  return document.importNode(/** @type {Node} */ (figures.get(piece)), true);
}

/** @param {Piece} piece @param {Inks} inks */
function signOf(piece, inks) {
  const { side, symbol } = pieceInfo(piece);
  const [fill, stroke] = inks.teams[indexOfSide(side)];
  const transform = `translate(.5 .5) rotate(${symbol === "+" ? 0 : 45})`;
  const disc = svg("circle", { r: 0.37, fill, stroke: "#000", "stroke-width": 0.03 });
  return svg(
    "g",
    { transform },
    disc,
    svg("path", { d: "M0-.2v.4M-.2 0h.4", stroke, "stroke-width": 0.09, "stroke-linecap": "round" }),
  );
}

/** The top left corner of a square. @param {number} size @param {boolean} isFlipped @param {number[]} place */
export const spotOn = (size, isFlipped, [file, rank]) =>
  isFlipped ? [size - 1 - file, rank] : [file, size - 1 - rank];

/**
 * @param {Pick<View, "size" | "board">} view @param {boolean} isFlipped @param {string[]} shapes
 * @param {number} border The room for the coordinates, as a share of the board's width.
 */
export function diagramOf({ size, board }, isFlipped, shapes, inks = ON_PAPER, border = 1 / 18) {
  const spotOf = (/** @type {number[]} */ place) => spotOn(size, isFlipped, place);
  const [line, margin] = [[...Array(size).keys()], Math.max(size * border, 0.3)];
  const dark = line.flatMap((file) =>
    line.filter((rank) => (file + rank) % 2 === 0).map((rank) => `M${spotOf([file, rank])}h1v1h-1z`),
  );
  const pieces = Object.entries(board).map(([square, piece]) =>
    svg(
      "g",
      { transform: `translate(${spotOf(placeOf(square))})` },
      pieceInfo(piece).role ? figureOf(piece) : signOf(piece, inks),
    ),
  );
  const arrows = shapes.map(arrowOf).map(({ move, kind }) => {
    const { from, to } = partsOf(move);
    const way = [from, to].map((square) => spotOf(placeOf(square)).map((n) => n + 0.5));
    return svg("path", {
      ...outlineOf(way),
      fill: inks.shapes[kind] ?? "#000",
      "fill-opacity": 0.7,
      stroke: "#fff",
      "stroke-width": 0.01,
    });
  });
  // Browsers will not set text as small as a square of 1 needs, so it is set large and scaled down.
  const label = (/** @type {string} */ text, /** @type {number} */ x, /** @type {number} */ y) =>
    svg("text", { transform: `translate(${x} ${y}) scale(${Math.min(margin, 0.9) / 30})`, y: 7 }, new Text(text));
  const labels = line.flatMap((n) => [
    label(fileName(n), spotOf([n, 0])[0] + 0.5, size + margin / 2),
    label(String(n + 1), -margin / 2, spotOf([0, n])[1] + 0.5),
  ]);
  const whole = size + 2 * margin;
  return svg(
    "svg",
    { viewBox: `${-margin} ${-margin} ${whole} ${whole}`, width: PICTURE_PIXELS, height: PICTURE_PIXELS },
    svg("rect", { x: -margin, y: -margin, width: whole, height: whole, fill: "#fff" }),
    svg("rect", { width: size, height: size, fill: inks.light }),
    svg("path", { d: dark.join(""), fill: inks.dark }),
    svg("rect", { width: size, height: size, fill: "none", stroke: "#000", "stroke-width": size / 250 }),
    svg("g", { "font-family": "sans-serif", "font-size": 20, "text-anchor": "middle" }, ...labels),
    ...pieces,
    ...arrows,
  );
}

/** A PNG in colour. @param {Pick<View, "size" | "board">} view @param {boolean} isFlipped @param {string[]} shapes @returns {Promise<Blob>} */
export async function pictureOf(view, isFlipped, shapes) {
  const source = new XMLSerializer().serializeToString(diagramOf(view, isFlipped, shapes, IN_COLOUR));
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: PICTURE_PIXELS, height: PICTURE_PIXELS });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}

// Moves and lines as a scoresheet writes them.

import { el } from "../dom.js";
import { indexOfSide } from "../names.js";
import { inOurLetters } from "../words.js";

/** "12. Nf3?" or "12… Nf6??". @param {ReviewedMove} move */
export function moveLabel({ number, side, notation, mark }) {
  return `${number}${indexOfSide(side) ? "…" : "."} ${inOurLetters(notation)}${mark}`;
}

/**
 * A line whose moves can be chosen.
 * @param {string[]} notation @param {number} number The first move's. @param {Side} side Who makes it.
 * @param {(plies: number) => void} choose
 */
export function lineButtons(notation, number, side, choose) {
  return notation.map((written, index) => {
    const place = index + indexOfSide(side);
    const before = place % 2 === 0 ? `${number + place / 2}. ` : index === 0 ? `${number}… ` : "";
    return el("button", { class: "ply", onclick: () => choose(index + 1) }, before + inOurLetters(written));
  });
}

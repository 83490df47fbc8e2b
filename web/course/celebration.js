// A small shower of confetti.

import { el } from "../dom.js";

const MOST_PIECES = 36;
const COLOURS = ["#ffc933", "#ff6b57", "#3fb67a", "#4d9bf0", "#b784f0"];

/** Does nothing for someone who has asked for less motion. @param {HTMLElement} over @param {number} share From 0 to 1. */
export function celebrate(over, share) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const pieces = Array.from({ length: Math.ceil(MOST_PIECES * share) }, (_, index) => {
    const piece = el("i");
    const [angle, reach] = [Math.random() * 2 * Math.PI, 15 + Math.random() * 33];
    piece.style.background = COLOURS[index % COLOURS.length];
    piece.style.setProperty("--x", `${50 + Math.cos(angle) * reach}%`);
    piece.style.setProperty("--y", `${50 + Math.sin(angle) * reach}%`);
    piece.style.setProperty("--turn", `${Math.random() * 720 - 360}deg`);
    return piece;
  });
  const shower = el("div", { class: "confetti", onanimationend: () => shower.remove() }, ...pieces);
  over.append(shower);
}

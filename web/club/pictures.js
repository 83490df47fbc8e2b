// The twelve pictures of a picture code. Their outlines differ, so they work in black and white too.

import { svg } from "../dom.js";
import { say } from "../words.js";

const [YELLOW, RED, GREEN, BLUE, ORANGE, PINK, BROWN, WHITE] =
  "#ffd23f #ef5350 #5cb85c #55aaee #ffa040 #f591c2 #a9744f #fff".split(" ");

/** @param {number} x @param {number} y @param {number} r */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** On a grid of 48, each as colours and their paths. Printed cards depend on this order. */
const PICTURES = [
  [YELLOW, disc(24, 24, 11), "none", "M24 3v6M24 39v6M3 24h6M39 24h6M9 9l4 4M35 35l4 4M9 39l4-4M35 13l4-4"],
  ["#b9a7f5", "M26 5A19.5 19.5 0 1 0 43 31 15.5 15.5 0 0 1 26 5z"],
  [YELLOW, "M24 4l6 13.5 14.5 1.5-11 10 3 14.5L24 36l-12.5 7.5 3-14.5-11-10L18 17.5z"],
  [RED, "M24 42C-8 21 11-3 24 14 37-3 56 21 24 42z"],
  [BLUE, "M3 24C11 10 26 10 35 21l10-7v20l-10-7C26 38 11 38 3 24z", "none", `${disc(12, 22, 0.8)}M19 18q4 6 0 12`],
  [
    ORANGE,
    "M8 6l11 8h10l11-8 1 21c0 21-34 21-34 0z",
    "none",
    `${disc(17, 25, 1)}${disc(31, 25, 1)}M24 31v2m-5 2q4 1 5-2 1 3 5 2M2 29l9 2M2 37l10-3M46 29l-9 2M46 37l-10-3`,
  ],
  [RED, "M24 15C3 6 2 36 17 44q7-2 14 0C46 36 45 6 24 15z", GREEN, "M24 15q0-12 12-11-1 8-11 7"],
  [BROWN, "M20 30h8v15h-8z", GREEN, "M13 32a8 8 0 0 1-1-16 12 12 0 0 1 24 0 8 8 0 0 1-1 16z"],
  [WHITE, "M9 22h30v21H9z", RED, "M3 23L24 5l21 18z", BROWN, "M20 30h8v13h-8z"],
  [GREEN, "M3 35V25l8-2 5-10h15l6 10 8 2v10z", WHITE, `M16 23l3-6h9l4 6z${disc(13, 35, 5)}${disc(35, 35, 5)}`],
  [WHITE, "M22 33V4l18 23H22M22 12L10 27h12", BLUE, "M4 33h40l-8 10H12z"],
  [
    PINK,
    disc(24, 12, 8) + disc(36, 21, 8) + disc(31, 35, 8) + disc(17, 35, 8) + disc(12, 21, 8),
    YELLOW,
    disc(24, 25, 7),
  ],
];

export const ALL_PICTURES = PICTURES.map((_, number) => number);

/** @param {number} number */
export function picture(number) {
  const parts = PICTURES[number];
  const paths = parts.flatMap((d, at) => (at % 2 ? svg("path", { d, fill: parts[at - 1] }) : []));
  const label = say("club-picture", { picture: number });
  return svg("svg", { class: "club-picture", viewBox: "0 0 48 48", role: "img", "aria-label": label }, ...paths);
}

// What the path and a lesson both draw: stars, and a lesson's picture.

import { el } from "../dom.js";
import { figure, icon } from "../parts/icons.js";
import { say } from "../words.js";

export const MOST_STARS = 3;

/** @param {number} count */
export function starRow(count) {
  const stars = Array.from({ length: MOST_STARS }, (_, index) =>
    el("span", { class: index < count && "won" }, icon("star")),
  );
  const label = say("course-stars-of", { count, total: MOST_STARS });
  return el("span", { class: "star-row", role: "img", "aria-label": label }, ...stars);
}

/** The stars of a whole lesson: none until it is finished, and all only if every exercise has all. @param {number[]} stars */
export function starsOfLesson(stars) {
  return stars.includes(0) ? 0 : Math.floor(stars.reduce((sum, each) => sum + each) / stars.length);
}

/** A lesson's picture, in a ring that fills as its exercises are solved. @param {ListedLesson} lesson */
export function emblemOf({ stage, emblem, sign, stars }) {
  const face = el("span", { class: `face of-${emblem.length}` }, ...emblem.map(figure), sign && el("b", {}, sign));
  const element = el("span", { class: "emblem", "data-stage": stage, "aria-hidden": "true" }, face);
  element.style.setProperty("--done", String(stars.filter(Boolean).length / stars.length));
  return element;
}

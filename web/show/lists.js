// A projector's lists: down the columns, in the largest type that fits, on as many pages as keep it legible.

import { el } from "../dom.js";
import { paginate } from "./projector.js";

/** The smallest and the largest type, as parts of the page's height. */
const [SMALLEST, LARGEST] = [1 / 24.5, 1 / 12];
/** In ems: a line's height, and the narrowest column. */
const [LEADING, NARROWEST] = [1.35, 12];
const MOST_COLUMNS = 3;

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T, ems: number) => HTMLElement} draw Gives an `li` for a column of so many ems.
 * @param {{lines?: number, caption?: (items: T[]) => string}} [options] An item's lines, and what tells pages apart.
 * @returns {import("./projector.js").Panel["slides"]}
 */
export const listOf =
  (items, draw, { lines = 1, caption } = {}) =>
  ({ width, height }) => {
    const smallest = Math.min(height * SMALLEST, width / 18);
    const most = Math.max(1, Math.min(MOST_COLUMNS, Math.floor(width / smallest / NARROWEST)));
    const pages = paginate(items, most * Math.max(1, Math.floor(height / smallest / LEADING / lines)));
    const layOut = (/** @type {number} */ columns) => {
      const rows = Math.ceil(pages[0].length / columns);
      // A short list leaves room for whole names, before its type grows.
      const byWidth = Math.max(smallest, width / columns / (NARROWEST * 1.4));
      return { columns, rows, size: Math.min(height / rows / lines / LEADING, byWidth, height * LARGEST) };
    };
    return pages.map((page) => ({
      caption: pages.length > 1 ? caption?.(page) : undefined,
      draw() {
        const layouts = Array.from({ length: most }, (_, at) => layOut(at + 1));
        const { columns, rows, size } = layouts.reduce((best, each) => (each.size > best.size ? each : best));
        const list = el("ol", { class: "projector-list" }, ...page.map((item) => draw(item, width / columns / size)));
        list.style.fontSize = `${size}px`;
        list.style.gridTemplate = `repeat(${rows}, minmax(0, ${lines * 1.7}em)) / repeat(${columns}, minmax(0, 1fr))`;
        return list;
      },
    }));
  };

/** A line of a ranking. @param {number} place @param {import("../dom.js").Child} name @param {string} score @param {import("../dom.js").Child} [note] */
export const ranked = (place, name, score, note) => [
  el("span", { class: "projector-place" }, String(place)),
  name,
  note && el("span", { class: "projector-aside" }, note),
  el("b", { class: "projector-score" }, score),
];

// A study's chapters, to choose from and, for its owner, to arrange.

import { el, refill } from "../dom.js";
import { iconButton } from "../parts/icons.js";
import { say } from "../words.js";
import { chapterName } from "./common.js";

/**
 * @typedef {object} Arranger
 * @property {(chapter: ListedChapter) => void} options
 * @property {(chapter: number, place: number) => void} move
 */

export class ChapterList {
  element = el("ol", { class: "chapters", "aria-label": say("studies-chapters") });
  /** @type {number | undefined} */
  #current;
  /** @type {number | undefined} */
  #dragged;
  #open;

  /** @param {(chapter: number) => void} open */
  constructor(open) {
    this.#open = open;
  }

  /** @param {ShownStudy} study @param {number | undefined} current @param {Arranger} [arranger] */
  show(study, current, arranger) {
    const row = (/** @type {ListedChapter} */ chapter, /** @type {number} */ place) => {
      const [{ id }, name] = [chapter, chapterName(study, chapter)];
      const choice = el(
        "button",
        { name: `chapter-${id}`, "aria-current": id === current && "true", onclick: () => this.#open(id) },
        el("span", { class: "number" }, String(place + 1)),
        el("span", { class: "label" }, name),
        chapter.is_exercise && el("span", { class: "tag" }, say("studies-exercise")),
      );
      const label = say("studies-chapter-options", { name });
      const options = arranger && iconButton("more", label, () => arranger.options(chapter), { name: `options-${id}` });
      return el("li", { name: `row-${id}`, ...(arranger && this.#dragging(id, place, arranger)) }, choice, options);
    };
    refill(this.element, ...study.chapters.map(row));
    if (current !== this.#current) requestAnimationFrame(() => this.#reveal());
    this.#current = current;
  }

  /** @param {number} id @param {number} place @param {Arranger} arranger */
  #dragging(id, place, { move }) {
    return {
      draggable: "true",
      ondragstart: (/** @type {DragEvent} */ event) => {
        event.dataTransfer?.setData("application/x-chapter", String(id));
        this.#dragged = id;
      },
      ondragend: () => (this.#dragged = undefined),
      ondragover: (/** @type {DragEvent} */ event) => void (this.#dragged && event.preventDefault()),
      ondrop: () => void (this.#dragged && this.#dragged !== id && move(this.#dragged, place)),
    };
  }

  /** Scrolls the list, and not the page. */
  #reveal() {
    const [frame, row] = [this.element, this.element.querySelector("[aria-current]")].map((it) =>
      it?.getBoundingClientRect(),
    );
    if (frame && row)
      this.element.scrollBy(0, Math.min(0, row.top - frame.top) + Math.max(0, row.bottom - frame.bottom));
  }
}

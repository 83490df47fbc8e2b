// Each chapter gets a board of its own, so that nothing drawn, typed or undoable in one can reach the next.

import { el, fill } from "../dom.js";
import { iconButton } from "../parts/icons.js";
import { say } from "../words.js";
import { chapterName } from "./common.js";

/**
 * @typedef {object} Pane One chapter on a board.
 * @property {import("../analysis/analysis-board.js").AnalysisBoard} board
 * @property {(chapter: ListedChapter) => unknown} refresh Told whenever the study may have changed.
 */

export class Panes {
  element = el("div");
  /** @type {Pane | null} */
  current = null;
  #leave = new AbortController();
  #latest = 0;
  #visit;
  #aside;

  /** @param {import("../router.js").Visit} visit @param {HTMLElement} aside It stays beside every board. */
  constructor(visit, aside) {
    this.#visit = visit;
    this.#aside = aside;
    visit.signal.addEventListener("abort", () => this.#leave.abort());
  }

  /**
   * The old board stays until the new one can be shown. Gives whether it was, since a later call overtakes this one.
   * @param {() => Promise<(visit: import("../router.js").Visit) => Pane>} load
   */
  async open(load) {
    const asked = ++this.#latest;
    await this.current?.board.saved();
    const build = await load();
    if (asked !== this.#latest || this.#visit.signal.aborted) return false;
    this.#leave.abort();
    this.#leave = new AbortController();
    const { board } = (this.current = build({ ...this.#visit, signal: this.#leave.signal }));
    const [focused, list] = [document.activeElement, this.#aside.querySelector(".chapters")];
    const scrolled = list?.scrollTop ?? 0;
    board.aside.append(this.#aside);
    fill(this.element, board.element);
    list?.scrollTo(0, scrolled);
    const name = focused?.matches("main button") && focused.getAttribute("name");
    /** @type {HTMLElement | null} */ (this.element.querySelector(`[name="${name}"]`))?.focus({ preventScroll: true });
    return true;
  }

  /** Shows something in place of a board. @param {HTMLElement} element */
  close(element) {
    this.#latest++;
    this.#leave.abort();
    this.current = null;
    fill(this.element, element);
  }
}

/** A chapter's name between the ways to its neighbours. @param {ShownStudy} study @param {number} id @param {(chapter: number) => void} open */
export function chapterHeading(study, id, open) {
  const place = study.chapters.findIndex((chapter) => chapter.id === id);
  /** @type {(picture: "back" | "forward", name: string, to?: ListedChapter) => HTMLElement | false} */
  const step = (picture, name, to) =>
    study.chapters.length > 1 &&
    iconButton(picture, say(`studies-${name}`), () => to && open(to.id), { name, "aria-disabled": String(!to) });
  return [
    step("back", "previous-chapter", study.chapters[place - 1]),
    el("span", {}, place < 0 ? "" : chapterName(study, study.chapters[place])),
    step("forward", "following-chapter", study.chapters[place + 1]),
  ];
}

// The analysis board's buttons and keys.

import { PLAIN_SIZE } from "../board/board.js";
import { el, refill } from "../dom.js";
import { icon } from "../parts/icons.js";
import { say } from "../words.js";
import { openBoardMenu, openMoveMenu, showKeys } from "./menus.js";
import { layOut } from "./print.js";

/** How far a wheel or a touchpad turns for one move, in pixels. */
const NOTCH = 40;

export class Tools {
  #buttons = el("div", { class: "tools" });
  #typed = el("input", {
    "aria-label": say("web-type-a-move"),
    placeholder: say("web-type-a-move"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  #typing = el("form", { class: "typing" }, this.#typed);
  element = el("div", {}, this.#buttons, this.#typing);
  /** What the buttons show. Most steps change none of it. */
  #drawn = "";
  /** How far the wheel has turned since the last step. */
  #turned = 0;
  #board;

  /** @param {import("./analysis-board.js").AnalysisBoard} board @param {AbortSignal} signal */
  constructor(board, signal) {
    const { moveList } = (this.#board = board).viewer;
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
    board.viewer.board.element.addEventListener("wheel", (event) => this.#turn(event), { passive: false });
    moveList.element.addEventListener("contextmenu", (event) => {
      const node = moveList.nodeUnder(event);
      if (!node || !board.options.edit) return;
      event.preventDefault();
      board.viewer.goTo(node);
      openMoveMenu(board);
    });
    this.#typed.addEventListener("keydown", ({ key }) => key === "Escape" && this.#typed.blur());
    this.#typing.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (await board.attempt(this.#typed.value)) this.#typed.value = "";
    });
    // The browser's own Print gives the same sheet as the menu's.
    const print = () =>
      board.tree &&
      board.options.list === true &&
      layOut([{ tree: board.tree, root: board.viewer.root, flipped: board.viewer.isFlipped }]);
    addEventListener("beforeprint", print, { signal });
  }

  draw() {
    const board = this.#board;
    const { options, edits, notes, drawing } = board;
    if (!options.edit) notes.element.hidden = true;
    const facts = [options.edit, options.move, notes.element.hidden, drawing.isOn, board.node.parent];
    const state = [...facts, edits.past.length, edits.future.length].map(Boolean).join();
    if (state === this.#drawn) return;
    this.#drawn = state;
    /** @type {(name: string, picture: import("../parts/icons.js").Icon, onclick: () => void, state?: object) => HTMLElement} */
    const tool = (name, picture, onclick, state) =>
      el("button", { class: "quiet tool", name, onclick, ...state }, icon(picture), say(`analysis-tool-${name}`));
    const usable = (/** @type {unknown} */ isUsable) => ({ "aria-disabled": String(!isUsable) });
    this.#typing.hidden = !options.move;
    refill(
      this.#buttons,
      options.edit &&
        tool("comment", "comment", () => this.toggleNotes(), { "aria-pressed": String(!notes.element.hidden) }),
      tool("pen", "arrow", () => this.#togglePen(), { "aria-pressed": String(drawing.isOn) }),
      options.edit && tool("line", "branch", () => openMoveMenu(board), usable(board.node.parent)),
      options.edit && tool("undo", "undo", () => board.travel("past"), usable(edits.past.length)),
      options.edit && tool("redo", "redo", () => board.travel("future"), usable(edits.future.length)),
      tool("more", "more", () => openBoardMenu(board)),
    );
  }

  /** A phone's keyboard would cover the signs, so only a mouse or a key goes straight to the comment. */
  toggleNotes(isOpen = this.#board.notes.element.hidden) {
    const { notes, drawing, viewer } = this.#board;
    [notes.element.hidden, drawing.isOn] = [!isOpen, false];
    viewer.redraw();
    if (isOpen && matchMedia("(hover: hover)").matches) notes.focus();
  }

  #togglePen() {
    const { notes, drawing, viewer } = this.#board;
    [notes.element.hidden, drawing.isOn] = [true, !drawing.isOn];
    viewer.mover.cancel();
    viewer.redraw();
  }

  /** Goes to the move before or after this one among those from the same position. @param {number} by */
  #switchLine(by) {
    const { node, viewer, options } = this.#board;
    const rivals = node.parent?.children ?? [node];
    if (options.list === true) viewer.goTo(rivals[(rivals.indexOf(node) + by + rivals.length) % rivals.length]);
  }

  /** The wheel steps through the moves, except where it is needed to scroll a large board or an upright page. @param {WheelEvent} event */
  #turn(event) {
    const { viewer, options } = this.#board;
    const scrolls = (viewer.view?.size ?? 0) > PLAIN_SIZE || innerWidth <= innerHeight;
    if (scrolls || event.ctrlKey || options.list !== true) return;
    event.preventDefault();
    this.#turned += event.deltaY * (event.deltaMode ? NOTCH : 1);
    if (Math.abs(this.#turned) < NOTCH) return;
    viewer.step(this.#turned > 0 ? "forward" : "back");
    this.#turned = 0;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const [board, target] = [this.#board, /** @type {Element} */ (event.target)];
    const isElsewhere = target.closest("input:not([type=checkbox], [type=radio]), textarea, select, dialog");
    const isOwnKey = target.closest(event.key === " " ? "button, a, input, summary" : "[type=radio], .comment");
    if (
      !board.tree ||
      isElsewhere ||
      event.defaultPrevented ||
      event.altKey ||
      (isOwnKey && /^( |Arrow)/.test(event.key))
    )
      return;
    const sign = (/** @type {number} */ nag) => () => board.notes.toggleSign(board.node, nag);
    /** @type {Record<string, () => unknown>} */
    const tasks = {
      arrowup: () => this.#switchLine(-1),
      arrowdown: () => this.#switchLine(1),
      l: () => board.engine.toggle(),
      x: () => board.engine.toggleThreat(),
      " ": () => board.engine.playBest(),
      d: () => this.#togglePen(),
      m: () => this.#typed.focus(),
      "?": showKeys,
      ...(board.options.edit && {
        c: () => this.toggleNotes(true),
        v: () => openMoveMenu(board),
        delete: () => board.node.parent && !board.node.isPlayed && board.edit({ type: "delete", path: board.path }),
        "ctrl z": () => board.travel(event.shiftKey ? "future" : "past"),
        "ctrl y": () => board.travel("future"),
        ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((nag) => [nag, sign(nag)])),
      }),
    };
    const task = tasks[(event.ctrlKey || event.metaKey ? "ctrl " : "") + event.key.toLowerCase()];
    if (!task) return;
    event.preventDefault();
    task();
  }
}

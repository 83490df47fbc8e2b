// A lesson's board: the viewer, with stars and rocks, a hand that shows examples, and touches on squares.

import { followKeys, followPointer } from "../board/gestures.js";
import { NO_TURN } from "../board/mover.js";
import { partsOf } from "../board/squares.js";
import { el } from "../dom.js";
import { indexOfSide, sidesOf } from "../names.js";
import { sound } from "../sounds.js";
import { MoveNode } from "../viewer/tree.js";
import { Viewer } from "../viewer/viewer.js";

/** By the first letter of a shape in PGN. @type {Record<string, string>} */
const COLOURS = { G: "green", R: "red", Y: "yellow", B: "blue" };
/** How long the hand takes to get to a square, and how long it stays. */
const [REACH_MS, REST_MS] = [650, 450];

/** Resolves after a time, and never if the signal is aborted first. @param {number} ms @param {AbortSignal} signal */
export const pause = (ms, signal) => new Promise((resume) => setTimeout(() => signal.aborted || resume(null), ms));

export class LessonBoard {
  /** @type {WeakMap<MoveNode, LessonFrame>} */
  #frames = new WeakMap();
  /** The latest picture. The arrow keys can look back from it. */
  #end = new MoveNode();
  #hand = el("div", { class: "hand", hidden: true });
  /** What the learner may do there. @type {"move" | "touch" | null} */
  #input = null;
  #game;

  /** @param {Game} game @param {import("../board/mover.js").Listener} listener A touch is a move from a square to itself. @param {AbortSignal} signal */
  constructor(game, listener, signal) {
    this.#game = game;
    const turn = (/** @type {View} */ { turn, legal, conversions }) =>
      this.#allows("move") ? { side: turn, legal, conversions } : NO_TURN;
    const moves = { ...listener, turn, stuck: () => this.#beckon() };
    /** @type {Viewer} */
    this.viewer = new Viewer({ look() {}, shown: () => this.#decorate(), moves }, signal);
    for (const bar of this.viewer.bars) bar.element.hidden = true;
    const { board } = this.viewer;
    const choose = (/** @type {string} */ square) => {
      // The touch may have opened the choice of a promotion.
      const isIdle = !board.position[square] && !document.querySelector("dialog[open]");
      if (this.#allows("touch")) listener.move(square + square, true);
      else if (this.#allows("move") && isIdle) this.#beckon();
    };
    const finger = { choose, lift: () => false, drop() {}, point() {}, cancel() {} };
    followPointer(board, finger);
    followKeys(board, finger);
    board.surface.append(this.#hand);
    this.element = board.element;
  }

  /** The latest picture. */
  get frame() {
    return /** @type {LessonFrame} */ (this.#frames.get(this.#end));
  }

  /** Starts afresh from a picture, with a side at the bottom. @param {LessonFrame} frame @param {Side} side */
  open(frame, side) {
    const { viewer } = this;
    const { size, turn: first, move_number } = frame.view;
    const players = Object.fromEntries(sidesOf(this.#game).map((each) => [each, undefined]));
    const sheet = { id: 0, key: "", game: this.#game, size, chess960: false, first, first_number: move_number };
    this.#end = this.#node(null, frame);
    this.#input = viewer.played = null;
    this.#hand.hidden = true;
    viewer.isFlipped = indexOfSide(side) === 1;
    viewer.board.pieces.clear();
    viewer.board.mark("collected", []);
    viewer.open({ ...sheet, players, result: null, ending: null }, this.#end, "");
  }

  /** Goes on to a picture, with the sound of what has happened. @param {LessonFrame} frame */
  add(frame) {
    const [before, { last, check, position }] = [this.frame, frame.view];
    if (frame.stars.length < before.stars.length) sound("notice");
    else if (position === before.view.position) sound("move");
    else sound(check ? "check" : last?.converted.length ? "convert" : last?.captured ? "capture" : "move");
    this.#goTo(this.#node(this.#end, frame));
    this.viewer.board.mark(
      "collected",
      before.stars.filter((square) => !frame.stars.includes(square)),
    );
  }

  /** Forgets the latest pictures. @param {number} count */
  takeBack(count) {
    const node = this.#end.path[this.#end.ply - count];
    node.children = [];
    this.#goTo(node);
  }

  /** Draws on the latest picture, until the board is next drawn. @param {string[]} shapes As in PGN. */
  draw(shapes) {
    const arrow = (/** @type {string} */ shape) => {
      const way = shape.slice(1);
      return { move: partsOf(way).to ? way : way + way, kind: COLOURS[shape[0]] };
    };
    this.viewer.board.drawArrows(shapes.map(arrow));
  }

  /** @param {"move" | "touch" | null} input */
  allow(input) {
    this.#input = input;
    this.element.classList.toggle("touchable", input === "touch");
    if (input) this.#goTo(this.#end);
    else this.viewer.mover.allow(NO_TURN);
  }

  /** Makes a move as a learner would: touches the piece, sees where it can go, and touches the square. @param {Move} move @param {AbortSignal} signal */
  async demonstrate(move, signal) {
    const [{ board }, { from, to }] = [this.viewer, partsOf(move)];
    const targets = this.frame.view.legal.map(partsOf).filter((way) => way.from === from);
    await this.#reach(from, signal);
    if (from === to) return;
    board.mark("selected", [from]);
    board.mark(
      "target",
      targets.map((way) => way.to),
    );
    await pause(REST_MS, signal);
    await this.#reach(to, signal);
  }

  putHandAway() {
    this.#hand.hidden = true;
  }

  /** @param {string} square @param {AbortSignal} signal */
  async #reach(square, signal) {
    const [x, y] = this.viewer.board.spotOf(square);
    this.#hand.hidden = false;
    this.#hand.style.transform = `translate(${x * 100}%, ${y * 100}%)`;
    await pause(REACH_MS, signal);
  }

  /** @param {"move" | "touch"} input */
  #allows(input) {
    return this.#input === input && this.viewer.node === this.#end;
  }

  /** Shows which pieces can move, to someone who has touched something else. */
  #beckon() {
    this.viewer.board.mark(
      "beckoning",
      this.frame.view.legal.map((move) => partsOf(move).from),
    );
  }

  /** @param {MoveNode | null} parent @param {LessonFrame} frame */
  #node(parent, frame) {
    const node = new MoveNode(parent, frame.view.last?.move, frame.view.last?.notation);
    node.view = frame.view;
    this.#frames.set(node, frame);
    return node;
  }

  /** @param {MoveNode} node */
  #goTo(node) {
    this.#end = node;
    this.viewer.played = null;
    this.viewer.goTo(node);
  }

  #decorate() {
    const { board, node, played } = this.viewer;
    const { stars, rocks, barred, shapes } = /** @type {LessonFrame} */ (this.#frames.get(node));
    for (const [name, squares] of Object.entries({ star: stars, rock: rocks, barred, beckoning: [] }))
      board.mark(name, squares);
    this.draw(played ? [] : shapes);
  }
}

// The one way to show a game: the board, both players, and a tree of moves to step through. A table and an analysis
// board differ only in their `Source`, which says where boards come from and what may be done on them.

import { Board, PLAIN_SIZE } from "../board/board.js";
import { Mover, NO_TURN } from "../board/mover.js";
import { partsOf } from "../board/squares.js";
import { announce, el, refill } from "../dom.js";
import { pieceInfo, sidesOf } from "../names.js";
import { openingName } from "../openings/name.js";
import { iconButton } from "../parts/icons.js";
import { PlayerBar } from "../parts/player-bar.js";
import { say } from "../words.js";
import { MoveList } from "./move-list.js";
import { keepPlace, placeIn } from "./places.js";
import { MoveNode } from "./tree.js";

/**
 * @typedef {object} Source
 * @property {(node: MoveNode) => void} look Asks for a node's board, to be given to `receive`.
 * @property {(view: NarratedView) => void} shown Called whenever the board has been drawn.
 * @property {import("../board/mover.js").Listener & {turn: (view: View) => import("../board/mover.js").Turn}} [moves]
 *   Lets moves be made.
 * @property {boolean} [isLive] A live game opens at its latest move, and always marks the player who is really to move.
 */

export class Viewer {
  board = new Board();
  moveList = new MoveList((node) => this.goTo(node));
  /** Places that a screen fills: above the moves, and below them. */
  heading = el("h1");
  status = el("div", { class: "status" });
  actions = el("div", { class: "actions" });
  #opening = openingName();
  #steps = el("div", { class: "steps" });
  /** By the index of each side. */
  bars = [new PlayerBar(), new PlayerBar()];
  panel = el(
    "div",
    { class: "panel" },
    this.heading,
    this.#opening.element,
    this.moveList.element,
    this.#steps,
    this.status,
    this.actions,
  );
  element = el(
    "div",
    { class: "game", hidden: true },
    this.board.element,
    ...this.bars.map((bar) => bar.element),
    this.panel,
  );
  root = new MoveNode();
  /** The node on show. */
  node = this.root;
  /** The node to show once its board has come. */
  #wanted = this.root;
  isFlipped = false;
  /** Whether a large board scrolls to each new move. A player would lose sight of their own pieces. */
  followsLatestMove = true;
  /** A move that is drawn before it has been confirmed. Clear it if it fails. @type {{node: MoveNode, move: Move} | null} */
  played = null;
  /** @type {Sheet | null} */
  #sheet = null;
  #placeName = "";
  #source;

  /** @param {Source} source @param {AbortSignal} signal */
  constructor(source, signal) {
    this.#source = source;
    this.mover = new Mover(this.board, { ...source.moves, move: (move, isLegal) => this.#move(move, isLegal) });
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** The board on show. */
  get view() {
    return this.node.view;
  }

  /** Whether the end of the main line is on show. */
  get isAtEnd() {
    return this.node === this.root.end;
  }

  /**
   * Shows a game where it was left, or else at the end of its main line.
   * @param {Sheet} sheet @param {MoveNode} root @param {string} name Its place is kept under this name, if there is one.
   */
  open(sheet, root, name = `${location.hash} ${sheet.id}`) {
    const place = placeIn((this.#placeName = name));
    this.isFlipped = place?.isFlipped ?? this.isFlipped;
    this.root = root;
    this.element.hidden = false;
    this.#opening.element.hidden = true;
    this.update(sheet, place && !this.#source.isLive ? root.find(place.address) : root.end);
    if (sheet.size > PLAIN_SIZE) this.board.zoomToPlay();
  }

  /** Call it when the tree or the sheet has changed. @param {Sheet} sheet @param {MoveNode} node The one to show. */
  update(sheet, node = this.#wanted) {
    this.#sheet = sheet;
    this.moveList.show(sheet, this.root);
    this.#want(node);
  }

  /** @param {MoveNode} node @param {NarratedView} view */
  receive(node, view) {
    node.view = view;
    if (node === this.#wanted) this.goTo(node);
  }

  /** Shows a node, and tells a screen reader. @param {MoveNode} node */
  goTo(node) {
    if (node.view && node !== this.node) announce(node.parent ? node.view.news.join(" ") : say("web-start-position"));
    this.#want(node);
  }

  /** @param {(side: Side) => number | null | undefined} timeOf */
  showClocks(timeOf) {
    if (this.#sheet) sidesOf(this.#sheet.game).forEach((side, index) => this.bars[index].showClock(timeOf(side)));
  }

  redraw() {
    const [sheet, before] = [this.#sheet, this.node];
    if (this.#wanted.view) this.node = this.#wanted;
    const { node, view } = this;
    if (!sheet || !view) return;
    const played = this.played?.node === node ? this.played.move : null;
    this.board.show(played ? foresee(view, played) : view, this.isFlipped);
    this.#showPlayers(sheet, view);
    this.moveList.highlight(node);
    this.#opening.show(view.opening);
    // Games and positions that have no openings get no line for one.
    if (view.opening) this.#opening.element.hidden = false;
    this.#showSteps(view);
    keepPlace(this.#placeName, { address: node.address, isFlipped: this.isFlipped });
    if (view.last && node !== before && (this.followsLatestMove || !this.isAtEnd)) this.board.reveal(view.last.move);
    this.#source.shown(view);
    // Last, since it may play a premove.
    this.mover.allow((!played && this.#source.moves?.turn(view)) || NO_TURN);
  }

  /** @param {MoveNode} node */
  #want(node) {
    this.#wanted = node;
    if (!node.view) this.#source.look(node);
    this.redraw();
  }

  /** @param {Move} move @param {boolean} isLegal */
  #move(move, isLegal) {
    if (isLegal) this.played = { node: this.node, move };
    this.#source.moves?.move(move, isLegal);
    this.redraw();
  }

  /** @param {Sheet} sheet @param {View} view */
  #showPlayers(sheet, view) {
    const sides = sidesOf(sheet.game);
    const { turn } = (this.#source.isLive && !sheet.result && this.root.end.view) || view;
    const hasTurns = !(sheet.result && this.isAtEnd) && sides.every((side) => sheet.players[side]);
    sides.forEach((side, index) => {
      if (this.bars[index].element.hidden) return;
      this.bars[index].show(side, sheet, view, hasTurns && side === turn);
      this.bars[index].element.classList.toggle("far", this.isFlipped === (index === 0));
    });
  }

  #flip() {
    this.isFlipped = !this.isFlipped;
    this.redraw();
  }

  /** @param {"first" | "back" | "forward" | "last"} step */
  step(step) {
    const from = this.#wanted;
    this.goTo({ first: this.root, back: from.parent, forward: from.next, last: from.end }[step] ?? from);
  }

  /** @param {View} view */
  #showSteps(view) {
    const state = [view.size, !this.node.parent, !this.node.next].join();
    if (state === this.#steps.dataset.state) return;
    this.#steps.dataset.state = state;
    /** @type {(step: "first" | "back" | "forward" | "last", leadsTo: unknown) => HTMLElement} */
    const button = (step, leadsTo) =>
      iconButton(step, say(`web-step-${step}`), () => this.step(step), { "aria-disabled": String(!leadsTo) });
    refill(
      this.#steps,
      iconButton("flip", say("web-flip"), () => this.#flip()),
      button("first", this.node.parent),
      button("back", this.node.parent),
      button("forward", this.node.next),
      button("last", this.node.next),
      view.size > PLAIN_SIZE && iconButton("zoom-out", say("web-zoom-out"), () => this.board.zoomBy(1 / 1.5)),
      view.size > PLAIN_SIZE && iconButton("zoom-in", say("web-zoom-in"), () => this.board.zoomBy(1.5)),
    );
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isElsewhere =
      event.target instanceof Element && event.target.closest("input:not([type=checkbox]), textarea, select, dialog");
    if (isElsewhere || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEP_KEYS.get(event.key);
    if (step) this.step(step);
    else if (event.key.toLowerCase() === "f") this.#flip();
    else return;
    event.preventDefault();
  }
}

const STEP_KEYS = new Map(
  Object.entries(/** @type {const} */ ({ Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" })),
);

/** The board with only the moving piece moved. The real position settles the rest. @param {View} view @param {Move} move */
function foresee(view, move) {
  const { from, to } = partsOf(move);
  const { [from]: piece, ...others } = view.board;
  const isCastling = others[to] && pieceInfo(others[to]).side === view.turn;
  return { size: view.size, board: isCastling ? view.board : { ...others, [to]: piece }, last: { move } };
}

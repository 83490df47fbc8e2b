// A game on screen, live or saved: the board, both players, and the moves to step through.

import { Board, PLAIN_SIZE } from "../board/board.js";
import { partsOf } from "../board/squares.js";
import { announce, el, refill } from "../dom.js";
import { SIDES } from "../names.js";
import { say } from "../words.js";
import { iconButton } from "./icons.js";
import { MoveList } from "./move-list.js";
import { PlayerBar } from "./player-bar.js";

/**
 * @typedef {object} Source
 * @property {(ply: number) => void} look Asks for the board after so many plies, to be given to `receive`.
 * @property {() => void} shown Called whenever the board has been drawn.
 * @property {boolean} [isLive] A live game always opens at its latest move.
 */

/** How each game was last on show, so that going back to it or changing language loses nobody's place. @type {Map<string, {ply: number, isFlipped: boolean}>} */
const places = new Map();

export class GameView {
  board = new Board();
  moveList = new MoveList((ply) => this.goTo(ply));
  /** Places that a screen fills: above the moves, and below them. */
  heading = el("h1");
  status = el("div", { class: "status" });
  actions = el("div", { class: "actions" });
  #steps = el("div", { class: "steps" });
  /** By the index of each side. */
  #bars = [new PlayerBar(), new PlayerBar()];
  panel = el("div", { class: "panel" }, this.heading, this.moveList.element, this.#steps, this.status, this.actions);
  element = el(
    "div",
    { class: "game", hidden: true },
    this.board.element,
    ...this.#bars.map((bar) => bar.element),
    this.panel,
  );
  /** The board that is on show. @type {View | null} */
  view = null;
  isFlipped = false;
  /** Whether a large board scrolls to each new move. A player would lose sight of their own pieces. */
  followsLatestMove = true;
  /** @type {Sheet | null} */
  #sheet = null;
  /** @type {string[]} */
  #notation = [];
  /** @type {Map<number, View>} */
  #views = new Map();
  #wanted = 0;
  #placeName = "";
  #source;

  /** @param {Source} source @param {AbortSignal} signal */
  constructor(source, signal) {
    this.#source = source;
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** Whether the latest position is on show. */
  get isAtEnd() {
    return this.view?.ply === this.#notation.length;
  }

  /**
   * Sets the game, or brings it up to date. A new move is shown at once, unless someone who is looking back may stay.
   * @param {Sheet} sheet @param {import("./move-list.js").Entry[]} moves @param {View} latest
   */
  update(sheet, moves, latest, mayStay = false) {
    const notation = moves.map((entry) => entry.notation);
    const isNew = sheet.id !== this.#sheet?.id;
    const goesOn = !isNew && this.#notation.every((move, index) => move === notation[index]);
    if (isNew) this.#placeName = `${location.hash} ${sheet.id}`;
    const place = isNew ? places.get(this.#placeName) : undefined;
    this.isFlipped = place?.isFlipped ?? this.isFlipped;
    if (!goesOn) this.#views.clear();
    const follows = notation.length > this.#notation.length && (this.isAtEnd || !mayStay);
    if (!goesOn || follows) this.#wanted = notation.length;
    this.#views.set(latest.ply, latest);
    this.element.hidden = false;
    this.element.dataset.game = sheet.game;
    this.#list(sheet, moves);
    this.redraw();
    if (isNew && sheet.size > PLAIN_SIZE) this.board.zoomToPlay();
    if (place && !this.#source.isLive) this.goTo(place.ply);
  }

  /**
   * Changes to other moves, which are the same for the first plies. Follow it with `goTo`.
   * @param {Sheet} sheet @param {import("./move-list.js").Entry[]} moves @param {number} shared
   * @param {View[]} views The last board of the new moves, and any others.
   */
  switchTo(sheet, moves, shared, views) {
    const kept = [...this.#views.values()].filter(({ ply }) => ply <= shared);
    this.#views = new Map([...kept, ...views].map((view) => [view.ply, view]));
    this.#list(sheet, moves);
  }

  /** @param {View} view */
  receive(view) {
    if (view.ply >= this.#notation.length) return;
    this.#views.set(view.ply, view);
    if (view.ply === this.#wanted) this.goTo(view.ply);
  }

  /** @param {number} ply */
  goTo(ply) {
    this.#wanted = Math.max(0, Math.min(ply, this.#notation.length));
    const view = this.#views.get(this.#wanted);
    if (!view) return this.#source.look(this.#wanted);
    if (view !== this.view) announce(view.ply ? (view.news ?? []).join(" ") : say("web-start-position"));
    this.redraw();
  }

  /** @param {(side: Side) => number | null | undefined} timeOf */
  showClocks(timeOf) {
    if (this.#sheet) SIDES[this.#sheet.game].forEach((side, index) => this.#bars[index].showClock(timeOf(side)));
  }

  redraw() {
    const [sheet, view, before] = [this.#sheet, this.#views.get(this.#wanted) ?? this.view, this.view];
    if (!sheet || !view) return;
    this.view = view;
    this.board.show(view, this.isFlipped);
    const hasTurns = !(sheet.result && this.isAtEnd) && SIDES[sheet.game].every((side) => sheet.players[side]);
    SIDES[sheet.game].forEach((side, index) => {
      this.#bars[index].show(side, sheet, view, hasTurns && side === view.turn);
      this.#bars[index].element.classList.toggle("far", this.isFlipped === (index === 0));
    });
    this.moveList.highlight(view.ply);
    this.#showSteps(view);
    places.set(this.#placeName, { ply: view.ply, isFlipped: this.isFlipped });
    const follows = view.ply !== before?.ply && (this.followsLatestMove || !this.isAtEnd);
    if (view.size > PLAIN_SIZE && view.last && follows) {
      this.board.cell(partsOf(view.last.move).to)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    this.#source.shown();
  }

  /** @param {Sheet} sheet @param {import("./move-list.js").Entry[]} moves */
  #list(sheet, moves) {
    [this.#sheet, this.#notation] = [sheet, moves.map((entry) => entry.notation)];
    this.moveList.show(moves, sheet.first_number, sheet.first !== SIDES[sheet.game][0]);
  }

  #flip() {
    this.isFlipped = !this.isFlipped;
    this.redraw();
  }

  /** @param {View} view */
  #showSteps(view) {
    const [atStart, atEnd] = [view.ply === 0, this.isAtEnd].map((is) => ({ "aria-disabled": String(is) }));
    refill(
      this.#steps,
      iconButton("flip", say("web-flip"), () => this.#flip()),
      iconButton("first", say("web-step-first"), () => this.goTo(0), atStart),
      iconButton("back", say("web-step-back"), () => this.goTo(this.#wanted - 1), atStart),
      iconButton("forward", say("web-step-forward"), () => this.goTo(this.#wanted + 1), atEnd),
      iconButton("last", say("web-step-last"), () => this.goTo(Infinity), atEnd),
      view.size > PLAIN_SIZE && iconButton("zoom-out", say("web-zoom-out"), () => this.board.zoomBy(1 / 1.5)),
      view.size > PLAIN_SIZE && iconButton("zoom-in", say("web-zoom-in"), () => this.board.zoomBy(1.5)),
    );
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isElsewhere =
      event.target instanceof Element && event.target.closest("input:not([type=checkbox]), textarea, select, dialog");
    if (isElsewhere || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const ply = { ArrowLeft: this.#wanted - 1, ArrowRight: this.#wanted + 1, Home: 0, End: Infinity }[event.key];
    if (ply !== undefined) this.goTo(ply);
    else if (event.key === "f") this.#flip();
    else return;
    event.preventDefault();
  }
}

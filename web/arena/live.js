// Small boards of a tournament's games in progress.

import { Board } from "../board/board.js";
import { el, fill } from "../dom.js";
import { emblem, sidesOf } from "../names.js";
import { figure } from "../parts/icons.js";
import { clockFace } from "../parts/player-bar.js";
import { say } from "../words.js";

class LiveBoard {
  number = 0;
  /** The server tells the clocks as they were at the last move, so the time since then is counted here. */
  #seen = { version: -1, at: 0 };
  #board = new Board(say("web-board"));
  #players = [el("div", { class: "who" }), el("div", { class: "who" })];
  element = el("div", { class: "live-game" }, this.#players[1], this.#board.element, this.#players[0]);

  /** @param {Game} game @param {LiveGame} live */
  show(game, { number, version, names, clock, view }) {
    if (number !== this.number) this.#board.place({});
    if (number !== this.number || version !== this.#seen.version) this.#seen = { version, at: performance.now() };
    this.number = number;
    this.#board.show(view);
    this.#board.element.setAttribute(
      "aria-label",
      say("web-arena-board", { number, first: names[0], second: names[1] }),
    );
    sidesOf(game).forEach((side, index) => {
      const spent = side === view.turn ? performance.now() - this.#seen.at : 0;
      const time = clock && el("span", { class: "time" }, clockFace(Math.max(0, clock[side] - spent)));
      fill(this.#players[index], figure(emblem(side)), el("bdi", { class: "name" }, names[index]), time);
    });
  }
}

export class LiveBoards {
  #grid = el("div", { class: "boards" });
  #more = el("p", { class: "faint" });
  element = el("section", { class: "card live" }, el("h2", {}, say("web-arena-live")), this.#grid, this.#more);
  /** @type {LiveBoard[]} */
  #boards = [];

  /** A game keeps its board, and a new game takes that of one that has ended. @param {Arena} arena */
  show({ game, live, playing, done, total }) {
    const free = this.#boards.filter((board) => !live.some(({ number }) => number === board.number));
    for (const each of live) {
      (this.#boards.find(({ number }) => number === each.number) ?? free.shift() ?? this.#add()).show(game, each);
    }
    // Between two games a board waits, so that the others do not jump about.
    for (const board of free.slice(Math.max(0, total - done - playing))) {
      board.element.remove();
      this.#boards.splice(this.#boards.indexOf(board), 1);
    }
    this.#grid.style.setProperty("--columns", String(Math.max(1, Math.ceil(Math.sqrt(this.#boards.length)))));
    this.#more.hidden = playing <= live.length;
    this.#more.textContent = say("web-arena-live-more", { count: playing - live.length });
  }

  #add() {
    const board = new LiveBoard();
    this.#boards.push(board);
    this.#grid.append(board.element);
    return board;
  }
}

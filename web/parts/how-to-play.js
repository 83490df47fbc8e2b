// Each game's rules in a few pictures.

import { Board } from "../board/board.js";
import { el } from "../dom.js";
import { say } from "../words.js";
import { openDialog } from "./dialog.js";

/** @typedef {{key: string, board: View["board"], targets?: string, arrow?: string, marks?: Record<string, string[]>}} Lesson */

/** Drawn on boards of 5 × 5. @type {Record<Game, Lesson[]>} */
const LESSONS = {
  chess: [
    { key: "rook", board: { c3: "white-rook" }, targets: "c1 c2 c4 c5 a3 b3 d3 e3" },
    { key: "bishop", board: { c3: "white-bishop" }, targets: "a1 b2 d4 e5 a5 b4 d2 e1" },
    { key: "queen", board: { c3: "white-queen" }, targets: "c1 c2 c4 c5 a3 b3 d3 e3 a1 b2 d4 e5 a5 b4 d2 e1" },
    { key: "knight", board: { c3: "white-knight" }, targets: "a2 a4 b1 b5 d1 d5 e2 e4" },
    { key: "pawn", board: { c2: "white-pawn", d3: "black-knight" }, targets: "c3 c4 d3" },
    { key: "king", board: { c3: "white-king" }, targets: "b2 b3 b4 c2 c4 d2 d3 d4" },
    {
      key: "castling",
      board: { b1: "white-king", e1: "white-rook", c2: "white-pawn", d2: "white-pawn", e2: "white-pawn" },
      arrow: "b1d1",
    },
    { key: "mate", board: { c5: "black-king", c4: "white-queen", c3: "white-king" }, marks: { check: ["c5"] } },
  ],
  cruzes: [
    { key: "plus", board: { c3: "plus" }, targets: "c2 c4 b3 d3" },
    { key: "cross", board: { c3: "cross" }, targets: "b2 b4 d2 d4" },
    {
      key: "convert",
      board: { c2: "plus", c4: "cross", d3: "cross", b4: "cross" },
      arrow: "c2c3",
      marks: { converts: ["c4", "d3"] },
    },
    { key: "win", board: { c3: "plus", c4: "plus", d3: "plus", b4: "cross" }, marks: { last: ["c2", "c3"] } },
  ],
};

/** @param {Lesson} lesson */
function illustrate({ key, board: position, targets, arrow, marks }) {
  const board = new Board(say("web-picture"));
  board.show({ size: 5, board: position });
  board.mark("target", targets?.split(" ") ?? []);
  board.drawArrows(arrow ? [{ move: arrow }] : []);
  for (const [name, squares] of Object.entries(marks ?? {})) board.mark(name, squares);
  return el("figure", {}, board.element, el("figcaption", {}, say(`web-lesson-${key}`)));
}

/** @param {Game} game */
export function showHowToPlay(game) {
  const dialog = openDialog(
    say("web-how-to-play-game", { game }),
    el("p", { tabindex: -1, autofocus: true }, say(`web-aim-${game}`)),
    el("div", { class: "lessons", "data-game": game }, ...LESSONS[game].map(illustrate)),
    el("p", { class: "faint" }, say(`web-draws-${game}`)),
    el("p", { class: "faint" }, say("web-keys")),
  );
  dialog.classList.add("wide");
}

// Each game's rules in a few pictures, to look up without leaving a game. The course teaches them.

import { Board } from "../board/board.js";
import { el } from "../dom.js";
import { catalogue, say } from "../words.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";

/** @param {RulesPicture} picture */
function illustrate({ key, board: position, arrow, marks }) {
  const board = new Board(say("web-picture"));
  board.show({ size: 5, board: position });
  board.drawArrows(arrow ? [{ move: arrow }] : []);
  for (const [name, squares] of Object.entries(marks)) board.mark(name, squares.split(" "));
  return el("figure", {}, board.element, el("figcaption", {}, say(`web-picture-${key}`)));
}

/** @param {Game} game */
export function showHowToPlay(game) {
  const dialog = openDialog(
    say("web-how-to-play-game", { name: say(`${game}-mention`) }),
    el("p", { tabindex: -1, autofocus: true }, say(`web-aim-${game}`)),
    el("div", { class: "rules-pictures" }, ...(catalogue.pictures[game] ?? []).map(illustrate)),
    el("p", { class: "faint" }, say(`web-draws-${game}`)),
    el("p", { class: "faint" }, say("web-keys")),
    el("a", { class: "button", href: `#learn?game=${game}` }, icon("star"), say("web-learn-by-playing")),
  );
  dialog.classList.add("wide");
}

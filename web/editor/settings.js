// The editor's fields: the side to move, castling, en passant, and the game.

import { el, refill } from "../dom.js";
import { emblem, gameName, infoOf, sideName } from "../names.js";
import { checkbox, choices, field, select } from "../parts/fields.js";
import { figure } from "../parts/icons.js";
import { catalogue, say } from "../words.js";

/** @param {HTMLElement} element @param {Arranged} arranged */
export function drawSettings(
  element,
  { arrangement: { game, size, turn, castling, en_passant, chess960 }, may_castle, may_pass },
) {
  const { sides, sizes, has_castling, has_en_passant, has_chess960 } = infoOf(game);
  const right = (/** @type {number} */ side, /** @type {number} */ wing) => {
    const [name, text] = [`castle-${side}-${wing}`, wing ? "O-O-O" : "O-O"];
    const label = `${sideName(sides[side])}: ${text}`;
    const input = el("input", {
      type: "checkbox",
      name,
      checked: castling[side][wing],
      disabled: !may_castle[side][wing],
      "aria-label": label,
    });
    return el("label", { class: "tick" }, input, text);
  };
  const rights = sides.flatMap((side, index) => [el("span", {}, sideName(side)), right(index, 0), right(index, 1)]);
  const passes = [["", say("editor-no-en-passant")], ...may_pass.map((square) => [square, square])];
  refill(
    element,
    choices(
      say("editor-turn"),
      "turn",
      sides.map((side) => [side, figure(emblem(side, game)), sideName(side)]),
      turn,
    ),
    has_castling &&
      el("fieldset", { class: "castling" }, el("legend", {}, say("editor-castling")), el("div", {}, ...rights)),
    el(
      "div",
      { class: "row" },
      field(
        say("web-game"),
        select(
          "editor-game",
          catalogue.games.map(({ game }) => [game, gameName(game)]),
          game,
        ),
      ),
      sizes.length > 1 &&
        field(
          say("web-size"),
          select(
            "editor-size",
            sizes.map((n) => [String(n), `${n}×${n}`]),
            String(size),
          ),
        ),
      has_en_passant &&
        field(
          say("editor-en-passant"),
          Object.assign(select("en-passant", passes, en_passant ?? ""), { disabled: !may_pass.length }),
        ),
    ),
    has_chess960 && checkbox(say("editor-chess960"), "editor-chess960", chess960),
  );
  // A control that has been used no longer follows its attributes.
  for (const input of element.querySelectorAll("input")) input.checked = input.defaultChecked;
  for (const option of element.querySelectorAll("option")) option.selected = option.defaultSelected;
}

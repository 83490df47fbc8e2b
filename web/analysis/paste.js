// Bringing a position, a PGN or a typed game to the board.

import { ask, messageOf } from "../api.js";
import { el, fill } from "../dom.js";
import { openDialog } from "../parts/dialog.js";
import { field } from "../parts/fields.js";
import { say } from "../words.js";

/** A little over the server's limit, so that it refuses a huge file without being sent all of it. */
const MOST_BYTES = 2 * 2 ** 20 + 1;
const NOTES_SHOWN = 5;

/** Asks for a text or a file, unless a text is given, and for a choice if it holds several games. @param {(pgn: string) => void} take */
export function openPaste(take, given = "") {
  const text = el(
    "textarea",
    { name: "text", rows: 5, spellcheck: "false", autocapitalize: "off", autofocus: true },
    given,
  );
  const file = el("input", { type: "file", name: "file", hidden: true });
  const outcome = el("div", { class: "stack", role: "status" });
  /** @type {(name: string, label: string, onclick: () => void, kind?: string) => HTMLElement} */
  const button = (name, label, onclick, kind) => el("button", { type: "button", name, onclick, class: kind }, label);
  const choose = (/** @type {PastedGame} */ { pgn }) => {
    if (dialog.open) take(pgn);
    dialog.close();
  };

  /** @param {Blob} contents */
  async function send(contents, letters = "") {
    try {
      /** @type {Pasted} */
      const reply = await ask(`analysis/paste?letters=${letters}`, contents.slice(0, MOST_BYTES));
      if (reply.kind === "king-or-rook") {
        const answers = [
          button("king", say("library-r-king"), () => send(contents, "pt")),
          button("rook", say("library-r-rook"), () => send(contents, "en")),
        ];
        return fill(outcome, el("strong", {}, say("library-king-or-rook")), ...answers);
      }
      const { games, faults, warnings } = reply;
      const notes = [
        ...faults.map((fault) => el("p", { class: "fault" }, fault)),
        ...warnings.map((warning) => el("p", { class: "warning" }, warning)),
      ];
      if (games.length === 1 && !notes.length) return choose(games[0]);
      const choices = games.map((game, index) =>
        button("game", say("analysis-open-game", { number: index + 1, title: game.title }), () => choose(game)),
      );
      const more =
        notes.length > NOTES_SHOWN && el("small", {}, say("library-more-notes", { count: notes.length - NOTES_SHOWN }));
      const none = !games.length && !notes.length && el("p", { class: "fault" }, say("analysis-no-game"));
      fill(outcome, none, ...notes.slice(0, NOTES_SHOWN), more, ...choices);
    } catch (error) {
      fill(outcome, el("p", { class: "fault" }, messageOf(error)));
    }
  }

  file.addEventListener("change", () => file.files?.[0] && send(file.files[0]));
  const open = button("open", say("analysis-open"), () => send(new Blob([text.value])), "primary");
  const buttons = el(
    "div",
    { class: "row" },
    open,
    button("open-file", say("library-open-file"), () => file.click()),
    file,
  );
  const dialog = openDialog(say("analysis-paste"), field(say("library-import-what"), text), buttons, outcome);
  if (given) open.click();
}

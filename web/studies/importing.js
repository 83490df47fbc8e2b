// Bringing PGN into studies, and telling what could not be read.

import { ask } from "../api.js";
import { el } from "../dom.js";
import { field } from "../parts/fields.js";
import { say } from "../words.js";
import { answerOf, FormDialog } from "./forms.js";

/** A little over the server's limit, so that it refuses a huge file without being sent all of it. */
const MOST_BYTES = 9 * 2 ** 20 + 1;

/**
 * @typedef {{study?: number, name?: string, title?: string, orientation?: Side, file?: string, letters?: string}} About
 * @typedef {Extract<StudyImport, {kind: "added"}>} Added
 */

/** Gives `null` if the question about letters is left unanswered. @param {Blob} contents @param {About} about @returns {Promise<Added | null>} */
async function send(contents, about) {
  const known = Object.entries(about).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  /** @type {StudyImport} */
  const reply = await ask(`studies/import?${new URLSearchParams(known)}`, contents.slice(0, MOST_BYTES));
  if (reply.kind === "added") return reply;
  const letters = await answerOf(
    say("library-king-or-rook"),
    el("p", {}, say("library-king-or-rook-about")),
    el(
      "div",
      { class: "row" },
      el("button", { name: "king", value: "pt" }, say("library-r-king")),
      el("button", { name: "rook", value: "en" }, say("library-r-rook")),
    ),
  );
  return letters ? send(contents, { ...about, letters }) : null;
}

/** Saves PGN that this program wrote. @param {string | Blob} pgn @param {About} about */
export async function saveOwn(pgn, about) {
  return /** @type {Added} */ (await send(new Blob([pgn]), { ...about, letters: "en" }));
}

/** Asks for a text or a file. @param {About} about @param {(added: Added) => void} onAdded */
export function openImport(about, onAdded) {
  const text = el("textarea", { name: "pgn", rows: 5, required: true, spellcheck: "false", autocapitalize: "off" });
  const file = el("input", { type: "file", name: "file", hidden: true });
  const bring = async (/** @type {Blob} */ contents, name = "") => {
    const added = await send(contents, { ...about, file: name || undefined });
    if (!added) return false;
    dialog.element.close();
    if (added.faults.length || added.warnings.length || added.studies.length > 1) await report(added);
    onAdded(added);
  };
  file.onchange = async () => {
    const chosen = file.files?.[0];
    if (chosen) await dialog.attempt(() => bring(chosen, chosen.name));
    file.value = "";
  };
  const open = el(
    "button",
    { type: "button", name: "open-file", onclick: () => file.click() },
    say("library-open-file"),
  );
  const run = () => bring(new Blob([text.value]));
  /** @type {FormDialog} */
  const dialog = new FormDialog(say("studies-import"), [open, file, field(say("studies-paste"), text)], {
    name: "add",
    run,
  });
}

/** @param {Added} added */
function report({ studies, chapters, faulty, faults, warnings }) {
  const sentences = [
    say("studies-added", { count: chapters }),
    studies.length > 1 && say("studies-added-studies", { count: studies.length }),
    faulty > 0 && say("studies-left-out", { count: faulty }),
  ];
  const notes = [
    ...faults.map((fault) => el("p", { class: "fault" }, fault)),
    ...warnings.map((warning) => el("p", { class: "warning" }, warning)),
  ];
  return answerOf(
    say("studies-import"),
    el("strong", {}, sentences.filter(Boolean).join(" ")),
    notes.length > 0 && el("div", { class: "stack scrolling", tabindex: 0 }, ...notes),
    el("button", { class: "primary", name: "go-on", autofocus: true }, say("studies-go-on")),
  );
}

// The form that brings in games and positions, and what it says afterwards.

import { ask, messageOf } from "../api.js";
import { el, fill } from "../dom.js";
import { gameKeys } from "../memory.js";
import { field } from "../parts/fields.js";
import { startFrom } from "../parts/game-menu.js";
import { go } from "../router.js";
import { say } from "../words.js";
import { idOf, keepImported } from "./holdings.js";

/** Faults and warnings that show at once. The rest are folded away. */
const NOTES_SHOWN = 5;
/** A little over the server's limit, so that it refuses a huge file without being sent all of it. */
const MOST_BYTES = 2 * 2 ** 20 + 1;

/** @typedef {Extract<ImportReply, {kind: "games"}>} GamesReply */

/** @param {() => void} onImported */
export function importForm(onImported) {
  const text = el("textarea", { name: "text", rows: 3, required: true, spellcheck: "false", autocapitalize: "off" });
  const file = el("input", { type: "file", name: "file", hidden: true });
  const outcome = el("div", { class: "outcome", role: "status" });
  let isBusy = false;

  /** @param {Blob} contents @param {{name?: string, letters?: string}} about */
  async function send(contents, about) {
    if (isBusy) return;
    isBusy = true;
    fill(outcome, el("p", { class: "faint" }, say("library-importing")));
    try {
      /** @type {ImportReply} */
      const reply = await ask(`import?${new URLSearchParams(about)}`, contents.slice(0, MOST_BYTES));
      if (reply.kind === "games") showGames(reply, !about.name);
      else if (reply.kind === "king-or-rook") askLetters((letters) => send(contents, { ...about, letters }));
      else if (outcome.isConnected) go(startFrom(reply));
    } catch (error) {
      fill(outcome, el("p", { class: "fault" }, messageOf(error)));
    } finally {
      isBusy = false;
    }
  }

  /** @param {(letters: string) => void} answer */
  function askLetters(answer) {
    const king = el("button", { type: "button", name: "king", onclick: () => answer("pt") }, say("library-r-king"));
    const rook = el("button", { type: "button", name: "rook", onclick: () => answer("en") }, say("library-r-rook"));
    fill(
      outcome,
      el("strong", {}, say("library-king-or-rook")),
      el("p", {}, say("library-king-or-rook-about")),
      el("div", { class: "row" }, king, rook),
    );
  }

  /** @param {GamesReply} reply @param {boolean} wasPasted */
  function showGames(reply, wasPasted) {
    const fresh = countNew(reply);
    keepImported(reply.games);
    // The reader has gone to another screen meanwhile.
    if (!outcome.isConnected) return;
    const address = reply.games.length === 1 && `game/${reply.games[0].key}`;
    const isClean = reply.faults.length + reply.warnings.length === 0;
    if (address && isClean && fresh) return go(address);
    // A text with something to mend stays in the field.
    if (wasPasted && isClean) text.value = "";
    fill(
      outcome,
      el("strong", {}, summary(reply, fresh)),
      address && el("a", { class: "link", href: `#${address}` }, say("library-open-game")),
      ...notes(reply),
    );
    onImported();
  }

  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (chosen) await send(chosen, { name: chosen.name });
    file.value = "";
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send(new Blob([text.value]), {});
  };
  const submit = el("button", { class: "primary", name: "import" }, say("library-import"));
  const open = el(
    "button",
    { type: "button", name: "open-file", onclick: () => file.click() },
    say("library-open-file"),
  );
  return el(
    "form",
    { class: "card fields", onsubmit },
    el("h2", {}, say("library-import-title")),
    field(say("library-import-what"), text),
    el("div", { class: "row" }, submit, open, file),
    outcome,
  );
}

/** The games that the reader's list gains. One that somebody else saved first is new to this browser. @param {GamesReply} reply */
function countNew({ games, owner }) {
  const held = new Set(gameKeys().map(idOf));
  const gained = games.filter((game) => game.receipt || (!owner && !held.has(idOf(game.key))));
  return new Set(gained.map((game) => game.key)).size;
}

/** @param {GamesReply} reply @param {number} fresh */
function summary({ games, faulty }, fresh) {
  const sentences = [say("library-imported", { new: fresh })];
  if (games.length > fresh) sentences.push(say("library-known", { count: games.length - fresh }));
  if (faulty) sentences.push(say("library-faulty", { count: faulty }));
  return sentences.join(" ");
}

/** @param {GamesReply} reply */
function notes({ faults, warnings }) {
  const shown = [
    ...faults.map((fault) => el("p", { class: "fault" }, fault)),
    ...warnings.map((warning) => el("p", { class: "warning" }, warning)),
  ];
  const folded = shown.splice(NOTES_SHOWN);
  if (!folded.length) return shown;
  return [
    ...shown,
    el("details", {}, el("summary", {}, say("library-more-notes", { count: folded.length })), ...folded),
  ];
}

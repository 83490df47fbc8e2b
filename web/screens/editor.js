// The position editor as a screen. Its address holds the position, so that it survives a reload and can be shared.

import { pictureOf } from "../analysis/diagram.js";
import { saveFile } from "../analysis/files.js";
import { ask, messageOf } from "../api.js";
import { el, fill, refill } from "../dom.js";
import { Editor, prepare } from "../editor/editor.js";
import { recall } from "../memory.js";
import { infoOf } from "../names.js";
import { startFrom } from "../parts/game-menu.js";
import { go, setTitle } from "../router.js";
import { say } from "../words.js";
import { notFound } from "./not-found.js";

export const load = () => prepare().then(() => editorScreen);

/** @param {import("../router.js").Visit} visit @returns {import("../router.js").Page} */
function editorScreen({ signal }, query = "") {
  const {
    game = recall("choices", { game: "" }).game,
    position,
    chess960,
  } = Object.fromEntries(new URLSearchParams(query));
  /** It waits for the last change. @type {(name: string, task: (arranged: Arranged) => unknown, more?: object) => HTMLElement} */
  const button = (name, task, more) => {
    const onclick = () =>
      editor.arranged
        .then((arranged) => arranged && !signal.aborted && task(arranged))
        .catch((error) => editor.tell(messageOf(error), true));
    return el("button", { name, onclick, ...more }, say(`editor-${name}`));
  };
  const toStudy = async (/** @type {Arranged} */ { start }) => {
    const [{ addToStudy }, { pgn }] = await Promise.all([import("../studies/add.js"), ask("analysis/start", start)]);
    await addToStudy({ pgn, orientation: infoOf(start.game).sides[Number(editor.board.isFlipped)] });
  };
  /** @type {Editor} */
  const editor = new Editor(({ start, fault }) => {
    if (signal.aborted) return;
    history.replaceState(null, "", `#${startFrom(start, "editor")}`);
    refill(
      editor.actions,
      button("analyse", ({ start }) => go(startFrom(start, "analysis")), { class: "primary" }),
      button("play", ({ start }) => go(startFrom(start)), { disabled: Boolean(fault) }),
      button("study", toStudy),
      button("image", async ({ arrangement }) =>
        saveFile("tabuleiro.png", await pictureOf(arrangement, editor.board.isFlipped, [])),
      ),
    );
  });
  const element = el("div");
  const open = async () => {
    const isOpen = await editor.open({ game: infoOf(game).game, position, chess960: Boolean(chess960) });
    const heading = el("h1", { class: "unseen" }, say("web-set-up"));
    fill(
      element,
      ...(isOpen ? [heading, editor.element] : [notFound(say("web-no-answer"), open, say("web-cannot-load"))]),
    );
  };
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    // A piece of a position, pasted into its field, is ordinary typing.
    if (!text.trim() || (document.activeElement?.matches(".position") && text.length < 12)) return;
    event.preventDefault();
    editor.paste(text);
  };
  document.addEventListener("paste", onPaste, { signal });
  setTitle(say("web-set-up"));
  open();
  return { element };
}

// A free analysis. This browser keeps it, and all its tabs show the same one.

import { AnalysisBoard, prepare } from "../analysis/analysis-board.js";
import { openPaste } from "../analysis/paste.js";
import { followOtherTabs, scratch, treeOf } from "../analysis/scratch.js";
import { ask, messageOf } from "../api.js";
import { el, fill, refill } from "../dom.js";
import { recall, remember } from "../memory.js";
import { gameName, infoOf, variantName } from "../names.js";
import { openDialog } from "../parts/dialog.js";
import { menuItem } from "../parts/game-menu.js";
import { setTitle } from "../router.js";
import { catalogue, say } from "../words.js";
import { notFound } from "./not-found.js";

export const load = () => prepare().then(() => analysisScreen);

/** @param {Create} setup @returns {Promise<Tree>} */
const startOf = (setup) => ask("analysis/start", setup);

/** @param {Game} game @returns {Promise<Create>} */
async function shuffled(game) {
  /** @type {Preview} */
  const { view } = await ask("start", { game, chess960: true, seed: Math.floor(Math.random() * 2 ** 31) });
  return { game, chess960: true, position: view?.position };
}

/** @param {import("../router.js").Visit} visit @returns {import("../router.js").Page} */
function analysisScreen(visit, query = "") {
  const element = el("div");
  const source = scratch(
    () => board.tree,
    ({ pgn }) => remember("analysis", pgn),
  );
  const menu = () => [menuItem("analysis-new-title", chooseStart), menuItem("analysis-paste", paste)];
  /** @type {AnalysisBoard} */
  const board = new AnalysisBoard(visit, source, { name: "analysis", onTree: () => showHeading(), menu });
  const replace = (/** @type {string} */ pgn) => board.edit({ type: "restore", pgn });
  const paste = (text = "") => openPaste(replace, text);
  const begin = (/** @type {Create | Promise<Create>} */ setup) =>
    Promise.resolve(setup)
      .then(startOf)
      .then(
        ({ pgn }) => replace(pgn),
        (error) => board.complain(error),
      );

  const chooseStart = () => {
    const choices = (/** @type {GameInfo} */ { game, has_chess960 }) => [
      el("button", { name: game, onclick: () => begin({ game }) }, gameName(game)),
      has_chess960 && el("button", { name: "chess960", onclick: () => begin(shuffled(game)) }, "Chess960"),
    ];
    const editor = el("a", { class: "button", href: "#editor" }, say("web-set-up"));
    openDialog(
      say("analysis-new-title"),
      el("div", { class: "stack" }, ...catalogue.games.flatMap(choices), editor),
      el("small", {}, say("analysis-new-about")),
    );
  };
  const showHeading = () => {
    const { start, size } = board.tree;
    refill(
      board.heading,
      el("span", {}, `${say("analysis-title")} · ${variantName({ ...start, size })}`),
      el("button", { class: "link", name: "new", onclick: chooseStart }, say("analysis-new")),
      el("button", { class: "link", name: "paste", onclick: () => paste() }, say("analysis-paste-short")),
    );
  };

  const open = async () => {
    const { game, position, chess960, pgn, flipped } = Object.fromEntries(new URLSearchParams(query));
    const usual = { game: infoOf(recall("choices", { game: "" }).game).game };
    try {
      const kept = recall("analysis", "");
      const isDamaged = (/** @type {Error} */ error) => (error.cause === 422 ? startOf(usual) : Promise.reject(error));
      const tree = await (kept ? treeOf(kept).catch(isDamaged) : startOf(usual));
      if (visit.signal.aborted) return;
      fill(element, board.element);
      board.show(tree);
      if (!game && !pgn) return;
      // A position or a game from another screen is an edit like any other, so Undo brings back what it replaced.
      history.replaceState(null, "", "#analysis");
      await (pgn ? replace(pgn) : begin({ game: infoOf(game).game, position, chess960: Boolean(chess960) }));
      if (pgn) board.flip(Boolean(flipped));
    } catch (error) {
      fill(element, notFound(messageOf(error), open, say("web-cannot-load")));
    }
  };
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    const text = event.clipboardData?.getData("text");
    if (
      !text ||
      !board.tree ||
      document.querySelector("dialog") ||
      document.activeElement?.matches(".typing input, textarea")
    )
      return;
    event.preventDefault();
    paste(text);
  };
  followOtherTabs(board, () => recall("analysis", ""), visit.signal);
  document.addEventListener("paste", onPaste, { signal: visit.signal });
  board.heading.classList.add("with-links");
  setTitle(say("analysis-title"));
  open();
  return { element, hear: (update) => board.hear(update) };
}

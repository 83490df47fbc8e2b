// Looking through a saved game.

import { ask, messageOf } from "../api.js";
import { followKeys } from "../board/gestures.js";
import { el, fill } from "../dom.js";
import { resultName } from "../names.js";
import { keepingTools, openGameMenu } from "../parts/game-menu.js";
import { GameView } from "../parts/game-view.js";
import { icon, tool } from "../parts/icons.js";
import { isLive, openSaved, reviewAddress, showSavedClocks } from "../parts/saved-game.js";
import { go } from "../router.js";
import { say } from "../words.js";
import { notFound } from "./not-found.js";

/** PGN's first numeric annotation glyphs. */
const MARKS = ["", "!", "?", "!!", "??", "!?", "?!"];

/** @param {import("../router.js").Visit} visit @param {string} key @returns {import("../router.js").Page} */
export function replayScreen({ signal }, key) {
  /** @type {SavedGame} */
  let saved;
  /** @type {(ply: number) => Promise<View>} */
  const viewAt = (ply) => ask(`games/${key}/views/${ply}`);
  const complain = (/** @type {unknown} */ error) =>
    fill(game.status, el("p", { class: "fault", role: "alert" }, messageOf(error)));
  const look = (/** @type {number} */ ply) => viewAt(ply).then((view) => game.receive(view), complain);
  const game = new GameView({ look, shown: () => game.view && describe(game, saved, game.view) }, signal);
  const element = el("div");
  followKeys(game.board);

  const load = async () => {
    try {
      const { latest, heading, ...opened } = await openSaved(key, signal);
      saved = opened.saved;
      fill(game.heading, ...heading);
      const onclick = () => go(reviewAddress(key, game.isFlipped));
      const review = el("button", { class: "to-review", name: "review", onclick }, icon("graph"), say("web-review"));
      const more = tool("more", "more", () => game.view && openGameMenu(saved, game.view));
      fill(
        game.actions,
        !isLive(saved) && saved.moves.length > 0 && review,
        el("div", { class: "tools" }, ...keepingTools(saved, game), more),
      );
      fill(element, game.element);
      game.update(
        saved,
        saved.moves.map(({ notation, nags }) => ({ notation, mark: nags.map((nag) => MARKS[nag]).find(Boolean) })),
        latest,
      );
    } catch (error) {
      fill(element, notFound(messageOf(error), load));
    }
  };
  game.element.classList.add("replay");
  load();
  return { element };
}

/** Tells of the move on show, with its comment and the clocks after it. @param {GameView} game @param {SavedGame} saved @param {View} view */
function describe(game, saved, view) {
  const result = game.isAtEnd && saved.result;
  // Commands such as `[%clk 0:05:00]` are for programs.
  const comment = (view.ply ? saved.moves[view.ply - 1].comment : saved.comment).replace(/\[%[^\]]*\]/g, "").trim();
  fill(
    game.status,
    result && el("p", { class: "headline" }, resultName(saved.game, result)),
    el("p", { class: "news" }, result ? saved.ending : view.news?.join(" ") || say("web-start-position")),
    comment && el("p", { class: "comment", tabindex: 0 }, comment),
  );
  showSavedClocks(game, saved, view);
}

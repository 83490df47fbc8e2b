// Looking through a saved game.

import { messageOf } from "../api.js";
import { el, fill } from "../dom.js";
import { isPlayingSomeone } from "../memory.js";
import { resultName } from "../names.js";
import { keepingTools, openGameMenu, reviewAddress } from "../parts/game-menu.js";
import { icon, tool } from "../parts/icons.js";
import { go } from "../router.js";
import { savedScreen, showSavedClocks } from "../viewer/saved.js";
import { Viewer } from "../viewer/viewer.js";
import { say } from "../words.js";

/** @param {import("../router.js").Visit} visit @param {string} key */
export function replayScreen(visit, key) {
  return savedScreen(visit, key, (saved) => {
    const { game, root } = saved;
    const complain = (/** @type {unknown} */ error) =>
      fill(viewer.status, el("p", { class: "fault", role: "alert" }, messageOf(error)));
    /** @type {Viewer} */
    const viewer = new Viewer(
      {
        look: (node) => saved.viewOf(node).then((view) => viewer.receive(node, view), complain),
        shown: (view) => describe(viewer, game, view),
      },
      visit.signal,
    );
    const onclick = () => go(reviewAddress(key, viewer.isFlipped));
    const review = el("button", { class: "to-review", name: "review", onclick }, icon("graph"), say("web-review"));
    const more = tool("more", "more", () => viewer.view && openGameMenu(game, viewer.view, saved.isLive));
    const mayReview = !saved.isLive && root.next;
    fill(viewer.heading, ...saved.heading);
    fill(
      viewer.actions,
      mayReview && (isPlayingSomeone() ? el("p", { class: "faint" }, say("web-no-advice")) : review),
      el("div", { class: "tools" }, ...keepingTools(game, viewer), more),
    );
    viewer.element.classList.add("replay");
    return { element: viewer.element, begin: () => viewer.open(game, root) };
  });
}

/** Tells of the move on show, with its comment and the clocks after it. @param {Viewer} viewer @param {SavedGame} game @param {NarratedView} view */
function describe(viewer, game, view) {
  const [result, { comment }] = [viewer.isAtEnd && game.result, viewer.node];
  fill(
    viewer.status,
    comment && el("p", { class: "comment", tabindex: 0 }, comment),
    result && el("p", { class: "headline" }, resultName(game.game, result)),
    el("p", { class: "news" }, result ? game.ending : view.news.join(" ") || say("web-start-position")),
  );
  showSavedClocks(viewer);
}

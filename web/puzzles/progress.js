// How a solver is doing in one game: on the screen of puzzles, and on a member's page.

import { ask } from "../api.js";
import { ratingGraph } from "../club/graph.js";
import { el } from "../dom.js";
import { gameName } from "../names.js";
import { gameBadge } from "../parts/game-row.js";
import { useStyle } from "../styles.js";
import { loadPart, say } from "../words.js";
import { ratingText, topicName } from "./parts.js";

/** The graph is the club's. */
export const loadProgress = () =>
  Promise.all([...["club", "solving", "puzzle-themes"].map(loadPart), useStyle("members"), useStyle("puzzles")]);

/** A card for each game in which a member has tried puzzles. @param {number} member @param {boolean} isOwn */
export async function memberPuzzles(member, isOwn) {
  /** @type {[PuzzleProgress[], unknown]} */
  const [all] = await Promise.all([ask(`puzzles/progress/${member}`), loadProgress()]);
  return all.map((progress) => progressCard(progress, `${say("solving-title")} · ${gameName(progress.game)}`, isOwn));
}

/** @param {PuzzleProgress} progress @param {string} title @param {boolean} isOwn Their themes then lead to practice. */
export function progressCard(progress, title, isOwn) {
  const { game, standing, tried, solved, best_streak, first_rating, graph, strong, weak } = progress;
  const totals = [say("solving-solved-of", { solved, tried }), say("solving-best-streak", { count: best_streak })];
  const name = el("div", { class: "club-lines" }, el("h2", {}, title), el("small", {}, totals.join(" · ")));
  const row = (/** @type {ThemeScore} */ { theme, solved, tried }) =>
    el(
      "li",
      {},
      el(isOwn ? "a" : "span", { href: isOwn && `#puzzles/${game}/${theme}` }, topicName(theme)),
      el("small", {}, say("solving-solved-of", { solved, tried })),
    );
  const list = (/** @type {string} */ kind, /** @type {ThemeScore[]} */ scores) =>
    scores.length > 0 &&
    el(
      "div",
      { class: `puzzle-scores ${kind}` },
      el("h3", {}, say(`solving-${kind}`)),
      el("ul", {}, ...scores.map(row)),
    );
  return el(
    "section",
    { class: "card puzzle-progress" },
    el("div", { class: "club-rating" }, gameBadge(game), name, el("strong", {}, ratingText(standing))),
    graph.length > 0 && ratingGraph(graph, first_rating),
    isOwn && standing.is_provisional && el("small", {}, say("solving-provisional")),
    list("weak", weak),
    list("strong", strong),
    isOwn && !weak.length && !strong.length && el("small", {}, say("solving-themes-later")),
  );
}

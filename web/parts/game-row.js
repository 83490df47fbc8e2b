// One saved game in a list.

import { pgnAddress } from "../api.js";
import { el } from "../dom.js";
import { tokenFor } from "../memory.js";
import { playerName, resultName, SIDES, variantName } from "../names.js";
import { language, say } from "../words.js";
import { figure, icon } from "./icons.js";

/** Whether this browser may go on playing a game. @param {ListedGame} game @param {boolean} isOwner */
export function canResume(game, isOwner) {
  return Boolean(game.code && !game.result && (tokenFor(game.code) || (isOwner && !game.networked)));
}

/** @param {Game} game */
export function gameBadge(game) {
  return el("span", { class: "badge" }, figure(game === "chess" ? "black-knight" : "plus"));
}

/** @param {string} href @param {Game} game @param {string} title @param {string[]} facts @param {Node} end */
export function rowLink(href, game, title, facts, end) {
  const text = el("span", { class: "text" }, el("strong", {}, title), el("small", {}, facts.join(" · ")));
  return el("a", { href }, gameBadge(game), text, end);
}

/** @param {ListedGame} game @param {boolean} isOwner */
export function gameRow(game, isOwner) {
  const [first, second] = SIDES[game.game].map((side) => playerName(side, game.players[side]));
  const region = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  const date = new Date(game.updated).toLocaleString(region, { dateStyle: "short", timeStyle: "short" });
  const facts = [variantName(game), say("web-move-count", { count: Math.ceil(game.plies / 2) }), date];
  const isResumable = canResume(game, isOwner);
  const end = game.result
    ? el("span", { class: "result" }, resultName(game.game, game.result))
    : el("span", { class: isResumable ? "tag turn" : "tag" }, say(isResumable ? "web-resume" : "web-unfinished"));
  const href = game.code && !game.result ? `#${game.code}` : `#game/${game.key}`;
  const label = say("web-download");
  return el(
    "li",
    {},
    rowLink(href, game.game, say("web-versus", { first, second }), facts, end),
    el(
      "a",
      { class: "button quiet", href: pgnAddress(game.key), download: true, title: label, "aria-label": label },
      icon("download"),
    ),
  );
}

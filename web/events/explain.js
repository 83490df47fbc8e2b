// What a tap explains: why two players met, and how a player's points and tie-breaks came about.

import { ask, messageOf } from "../api.js";
import { el, fill } from "../dom.js";
import { openDialog } from "../parts/dialog.js";
import { say } from "../words.js";
import { points, sideMark } from "./parts.js";

/** @typedef {import("./feed.js").EventFeed} EventFeed */

/** @template T @param {string} title @param {string} path @param {(answer: T) => import("../dom.js").Child[]} draw */
function openAnswer(title, path, draw) {
  const body = el(
    "div",
    { class: "fields event-answer", "aria-live": "polite" },
    el("p", { class: "faint" }, say("events-wait")),
  );
  ask(path).then(
    (answer) => fill(body, ...draw(answer)),
    (error) => fill(body, el("p", { class: "fault" }, messageOf(error))),
  );
  return openDialog(title, body);
}

/** @param {EventFeed} feed @param {RoundView} round @param {number} entrant */
export function openWhy(feed, round, entrant) {
  const players = round.boards.find(({ players }) => players.includes(entrant))?.players ?? [entrant];
  const draw = (/** @type {string[]} */ reasons) => reasons.map((reason) => el("p", {}, reason));
  openAnswer(players.map(feed.name).join(" × "), `events/${feed.id}/players/${entrant}/why/${round.number}`, draw);
}

/** @param {EventFeed} feed @param {EventView} view @param {number} entrant @param {number} [tieBreak] The one to open. */
export function openCard(feed, view, entrant, tieBreak) {
  const round = (
    /** @type {CardRound} */ { opponent, first, bye, points: scored, forfeit, keys },
    /** @type {number} */ at,
  ) => {
    const links = keys.map((key) => el("a", { href: `#game/${key}` }, say("events-see-game")));
    const absence =
      view.settings.system === "knock-out"
        ? bye === "zero"
          ? "events-knocked-out"
          : "events-goes-through"
        : "events-bye";
    const against = opponent
      ? [sideMark(view.settings.game, first ? 0 : 1), feed.name(opponent)]
      : [say(absence, { bye: bye ?? "" })];
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, String(at + 1)),
      el("td", {}, el("div", {}, ...against, forfeit && el("small", {}, say("events-forfeit")), ...links)),
      el("td", { class: "numeric" }, scored === null ? "…" : points(scored)),
    );
  };
  const working = (/** @type {TieBreakWorking} */ { name, about, value, terms }, /** @type {number} */ at) =>
    el(
      "details",
      { open: at === tieBreak },
      el("summary", {}, `${name}: `, el("strong", {}, points(value))),
      el("p", { class: "faint" }, about),
      el("ul", {}, ...terms.map((term) => el("li", {}, term))),
    );
  const { member } = feed.entrant(entrant);
  const heads = ["round-short", "opponent", "points"].map((key) => el("th", { scope: "col" }, say(`events-${key}`)));
  const draw = (/** @type {PlayerCard} */ { rounds, tie_breaks }) => {
    const table = el(
      "table",
      { class: "event-table" },
      el("thead", {}, el("tr", {}, ...heads)),
      el("tbody", {}, ...rounds.map(round)),
    );
    const workings =
      tie_breaks.length > 0 &&
      el("div", { class: "stack" }, el("h3", {}, say("events-tie-breaks")), ...tie_breaks.map(working));
    const parts = rounds.length ? [table, workings] : [el("p", {}, say("events-not-paired-yet"))];
    if (tieBreak !== undefined) parts.reverse();
    return [...parts, member !== null && el("a", { href: `#club/member/${member}` }, say("events-member-page"))];
  };
  openAnswer(feed.name(entrant), `events/${feed.id}/players/${entrant}`, draw).classList.add("event-card");
}

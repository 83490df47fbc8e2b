// Friendly games on wooden boards: entering a result, and correcting one.

import { ask } from "../api.js";
import { el } from "../dom.js";
import { recall, remember } from "../memory.js";
import { gameName, infoOf, sideName } from "../names.js";
import { choices, field, select } from "../parts/fields.js";
import { catalogue, say } from "../words.js";
import { listMembers } from "./editing.js";
import { formDialog, memberSelect } from "./parts.js";

/** By the first side's half points. */
export const SCORES = ["0–1", "½–½", "1–0"];

/** @param {string} chosen @param {[string, string][]} more */
function scoreChoices(chosen, ...more) {
  const scores = [2, 1, 0].map((score) => /** @type {[string, string]} */ ([String(score), SCORES[score]]));
  const element = choices(say("club-score"), "score", [...scores, ...more], chosen);
  element.querySelector("input")?.setAttribute("required", "");
  return element;
}

export const gameSelect = () =>
  select(
    "game",
    catalogue.games.map(({ game }) => [game, gameName(game)]),
    infoOf(recall("club-game", "")).game,
  );

/** @param {number} [first] The member to offer for the first side. */
export async function enterResult(first) {
  const members = (await listMembers()).filter((member) => !member.private?.archived);
  const game = gameSelect();
  const players = [field("", memberSelect("first", members, first)), field("", memberSelect("second", members))];
  game.oninput = () => {
    remember("club-game", game.value);
    infoOf(game.value).sides.forEach((side, at) => players[at].firstElementChild?.replaceChildren(sideName(side)));
  };
  game.dispatchEvent(new Event("input"));
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const day = el("input", { type: "date", name: "day", value: today, min: "2000-01-01", max: today, required: true });
  const number = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  const when = el("div", { class: "row" }, field(say("web-game"), game), field(say("club-day"), day));
  formDialog(say("club-result"), [el("small", {}, say("club-result-about")), when, ...players, scoreChoices("")], {
    act: (values) =>
      ask("club/result", {
        number,
        game: values.game,
        players: [values.first, values.second].map(Number),
        score: Number(values.score),
        played: values.day === today ? Date.now() : Date.parse(`${values.day}T12:00`),
      }),
  });
}

/** A game on screens ended as it did, and can only be taken out of the ratings. @param {ProfileResult} result @param {boolean} isWooden */
export function correctResult({ id, names: [first, second], score: was }, isWooden) {
  const contents = [
    el("p", {}, say("web-versus", { first, second })),
    isWooden && scoreChoices(String(was), ["", say("club-void")]),
  ];
  formDialog(say("club-correct"), contents, {
    label: say(isWooden ? "club-save" : "club-unrate"),
    act: ({ score }) => ask("club/correct", { result: id, was, score: score ? Number(score) : null }),
  });
}

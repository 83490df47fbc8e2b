// A worksheet's pages: the questions, and then the same diagrams with their answers.

import { el } from "../dom.js";
import { indexOfSide } from "../names.js";
import { say } from "../words.js";
import { pictureOf } from "./picture.js";

/** @param {Worksheet} worksheet @param {number} perPage @param {boolean} withAnswers */
export function pagesOf({ title, questions }, perPage, withAnswers) {
  const starts = questions.map((_, at) => at).filter((at) => at % perPage === 0);
  // What is asked of every diagram is said once, and leaves them more room.
  const asked =
    questions.length > 1 && questions.every(({ prompt }) => prompt === questions[0].prompt) && questions[0].prompt;
  const page = (/** @type {boolean} */ isKey) => (/** @type {number} */ start) => {
    const some = questions.slice(start, start + perPage);
    const hasSigns = !isKey && some.some(({ turn, stars, rocks }) => !turn || stars.length || rocks.length);
    return el(
      "section",
      { class: `paper worksheet of-${perPage} ${isKey ? "answers" : ""}` },
      isKey
        ? el("header", {}, el("h2", {}, say("homework-answers", { title })))
        : el(
            "header",
            {},
            el("h2", {}, title),
            blank("name"),
            blank("group"),
            blank("date"),
            asked && el("p", { class: "asked" }, asked),
          ),
      el("ol", {}, ...some.map((question, at) => cell(question, start + at + 1, isKey, !asked))),
      el("small", {}, hasSigns && say("homework-legend")),
    );
  };
  return [...starts.map(page(false)), ...(withAnswers ? starts.map(page(true)) : [])];
}

/** @param {string} name */
const blank = (name) => el("p", { class: "paper-blank" }, el("span"), el("small", {}, say(`homework-${name}`)));

/** @param {Question} question @param {number} number @param {boolean} isKey @param {boolean} showsPrompt */
function cell(question, number, isKey, showsPrompt) {
  const { turn, prompt, answer, arrows, title } = question;
  // An empty or a filled square says whose move it is to a child who cannot read.
  const side = turn && el("span", {}, indexOfSide(turn) ? "■ " : "□ ", say("analysis-to-move", { side: turn }));
  const drawn = isKey ? arrows.map((move) => ({ move })) : [];
  return el(
    "li",
    {},
    el("p", { class: "turn" }, el("b", {}, `${number}.`), side),
    el("div", { class: "diagram" }, pictureOf(question, drawn, true)),
    isKey
      ? el("p", { class: "words" }, el("b", {}, answer || "—"))
      : showsPrompt && el("p", { class: "words" }, prompt || title),
    isKey ? el("small", {}, title) : el("p", { class: "line" }),
  );
}

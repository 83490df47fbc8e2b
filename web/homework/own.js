// A pupil's homework: its cards on the Learn screen, and a count on the way there.

import { el, refill } from "../dom.js";
import { askAsLearner } from "../learner.js";
import { icon } from "../parts/icons.js";
import { guardChange } from "../presses.js";
import { concerns, inTurn } from "../studies/common.js";
import { say } from "../words.js";
import { dueText, loadHomework, partsDone, statusTag } from "./parts.js";

/** @type {Record<HomeworkTask["kind"], import("../parts/icons.js").Icon>} */
const PICTURES = { lessons: "star", puzzles: "target", study: "book" };

/**
 * Draws a member's homework now, and again whenever it may have changed.
 * @param {(all: OwnHomework[]) => void} draw
 */
export function watchHomework(draw) {
  const refresh = inTurn(async () => {
    // With the link down, its return asks again.
    const [all] = await Promise.all([askAsLearner("homework/own"), loadHomework()]).catch(() => []);
    if (all) draw(all);
  });
  const hear = (/** @type {Update} */ update) => void (concerns(update, "homework", "studies", "club") && refresh());
  return { drawn: refresh(), hear };
}

/** The section that the Learn screen starts with. */
export function homeworkSection() {
  const element = el("section", { class: "own-homework", hidden: true });
  const draw = (/** @type {OwnHomework[]} */ all) =>
    guardChange(element.parentElement ?? element, () => {
      element.hidden = !all.length;
      refill(element, el("h2", {}, say("homework-title")), el("ul", {}, ...all.map((one) => el("li", {}, card(one)))));
    });
  return { element, ...watchHomework(draw) };
}

/** Keeps on a link the number of pieces that are still to do. @param {Element} link */
export function countHomeworkOn(link) {
  const tag = link.appendChild(el("span", { class: "tag turn homework-count", hidden: true }));
  return watchHomework((all) => {
    const count = all.filter(({ standing }) => !standing.finished).length;
    tag.hidden = !count;
    refill(tag, el("span", { class: "unseen" }, `${say("homework-title")}: `), String(count));
  });
}

/** @param {OwnHomework} homework */
function wayIn({ task, next, standing }) {
  if (task.kind === "lessons") return `#learn/${next}?homework`;
  if (task.kind === "study") return `#practise/${task.study}/${next}`;
  return `#puzzles/${task.game}/${task.topic}?count=${task.count - partsDone(standing)}&back=learn`;
}

/** @param {OwnHomework} homework */
function card(homework) {
  const { id, title, task, due, is_overdue: isOverdue, standing } = homework;
  const [done, total] = [partsDone(standing), standing.marks.length];
  const text = (/** @type {import("../dom.js").Child[]} */ ...lines) =>
    el("span", { class: "text" }, el("strong", {}, title), ...lines);
  if (standing.finished) return el("p", { class: "finished" }, icon("tick"), text(), statusTag(standing.status));
  const when = [dueText(due, isOverdue), isOverdue && say("homework-still-counts")].filter(Boolean).join(" · ");
  const bar = el("progress", { max: total, value: done, "aria-hidden": "true" });
  return el(
    "a",
    { name: `homework-${id}`, href: wayIn(homework) },
    icon(PICTURES[task.kind]),
    text(
      el("small", { class: isOverdue && "fault" }, when),
      el("span", { class: "homework-bar" }, bar, el("small", {}, say("homework-done-of", { done, total }))),
    ),
    el(
      "span",
      { class: "button primary" },
      icon("play"),
      el("span", {}, say(standing.status === "untouched" ? "homework-start" : "homework-continue")),
    ),
  );
}

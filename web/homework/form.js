// The dialogs that set, change and delete homework.

import { ask } from "../api.js";
import { formDialog } from "../club/parts.js";
import { el } from "../dom.js";
import { recall, remember } from "../memory.js";
import { choices, field } from "../parts/fields.js";
import { go } from "../router.js";
import { say } from "../words.js";
import { dayIn } from "./parts.js";
import { byKind, groupSelect, lessonPicker, loadStock, studyPicker, topicPicker } from "./pickers.js";

const [USUAL_PUZZLES, MOST_PUZZLES, USUAL_DAYS] = [10, 100, 7];

/** @param {{group?: string | null, game?: Game, topic?: string}} [wanted] What the form starts with. */
export async function setHomework({ group, game = "", topic = "mixed" } = {}) {
  const stock = await loadStock();
  const last = stock.groups.find((name) => name === recall("homework-group", "")) ?? null;
  /** @type {HomeworkTask} */
  const task = { kind: "puzzles", game, topic, count: USUAL_PUZZLES };
  const { contents, order } = form(stock, { task, group: group ?? last, due: dayIn(USUAL_DAYS) }, dayIn(0));
  const act = async () => {
    const id = await ask("homework/set", order());
    remember("homework-group", order().group ?? "");
    go(`homework/${id}`);
  };
  formDialog(say("homework-set"), contents, { label: say("homework-set-it"), act }).classList.add("homework-form");
}

/** @param {ListedHomework} homework */
export async function changeHomework({ id, version, order: was }) {
  const { contents, order } = form(await loadStock(), was);
  const act = () => ask("homework/change", { id, version, order: order() });
  formDialog(say("homework-changing"), contents, { act }).classList.add("homework-form");
}

/** @param {ListedHomework} homework */
export function deleteHomework({ id, title }) {
  const act = () => ask("homework/delete", { id }).then(() => location.replace("#homework"));
  const about = el("p", {}, say("homework-delete-about", { title }));
  formDialog(say("homework-deleting"), [about], { label: say("homework-delete"), kind: "danger", act });
}

/** @param {import("./pickers.js").Stock} stock @param {HomeworkOrder} order @param {string} [earliest] */
function form({ stages, menus, studies, groups }, { task, group, due }, earliest) {
  const asked = task.kind === "puzzles" ? task : { game: "", topic: "mixed", count: USUAL_PUZZLES };
  const topics = topicPicker(menus, asked.game, asked.topic);
  const lessons = lessonPicker(stages, task.kind === "lessons" ? task.lessons : []);
  const own = studies.filter((study) => study.is_own);
  const study = studyPicker(own, task.kind === "study" ? task.study : undefined);
  const limits = { min: 1, max: MOST_PUZZLES, required: true };
  const count = el("input", { type: "number", name: "count", value: asked.count, ...limits });
  const date = el("input", { type: "date", name: "due", value: due, min: earliest, required: true });
  const pupils = groupSelect(groups, group);

  const about = (/** @type {string} */ kind) => el("small", {}, say(`homework-${kind}-about`));
  const parts = {
    puzzles: [el("div", { class: "row" }, ...topics.fields, field(say("homework-how-many"), count)), about("puzzles")],
    lessons: [lessons.element, about("lessons")],
    study: [study.element, about("study")],
  };
  /** @type {[string, string][]} */
  const kinds = Object.keys(parts).map((kind) => [kind, say(`homework-kind-${kind}`)]);
  const { elements, kind } = byKind(choices(say("homework-what"), "kind", kinds, task.kind), parts);

  /** @returns {HomeworkTask} */
  const chosen = () => {
    if (kind() === "lessons") return { kind: "lessons", lessons: lessons.lessons() };
    if (kind() === "study") return { kind: "study", study: study.study() };
    return { kind: "puzzles", ...topics.chosen(), count: Number(count.value) };
  };
  const whenAndWho = el("div", { class: "row" }, field(say("homework-for"), pupils), field(say("homework-due"), date));
  return {
    contents: [...elements, whenAndWho],
    order: () => ({ task: chosen(), group: pupils.value || null, due: date.value }),
  };
}

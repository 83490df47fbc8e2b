// What is asked and told when an edit cannot be saved as it is.

import { grow } from "../analysis/nodes.js";
import { nodeLabel } from "../analysis/notation.js";
import { el } from "../dom.js";
import { field } from "../parts/fields.js";
import { say } from "../words.js";
import { answerOf } from "./forms.js";

/** @param {string} label @param {string} text */
const quote = (label, text) => field(say(label), el("textarea", { readonly: true, rows: 3, class: "prose" }, text));

/** @param {string} name */
const choice = (name, kind = "") => el("button", { name, value: name, class: kind }, say(`studies-${name}`));

/**
 * The edit to send in place of one that would undo another tab's, or `null` for none. Closing the question loses no words.
 * @param {Edit} edit @param {Tree} tree The chapter as it now is. @param {string} why @returns {Promise<Edit | null>}
 */
export async function settleClash(edit, tree, why) {
  const node = grow(tree).find("path" in edit ? edit.path : "");
  const title = say("studies-clash-title") + (node.parent ? `: ${nodeLabel(tree, node)}` : "");
  const theirs = node.notes.text ?? "";
  if (edit.type === "comment" && (edit.text.includes(theirs) || node.address !== edit.path)) return edit;
  // A field that keeps the keyboard would also keep its old text.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (edit.type !== "comment") {
    const about = el("p", {}, `${why} ${say("studies-clash-about")}`);
    const answer = await answerOf(
      title,
      about,
      el("div", { class: "stack" }, choice("leave-it", "primary"), choice("do-anyway")),
    );
    return answer === "do-anyway" ? edit : null;
  }
  const answer = await answerOf(
    title,
    el("p", {}, why),
    quote("studies-their-comment", theirs),
    quote("studies-your-comment", edit.text),
    el("div", { class: "stack" }, choice("keep-both", "primary"), choice("keep-mine"), choice("keep-theirs")),
  );
  if (answer === "keep-theirs") return null;
  return answer === "keep-mine" ? edit : { ...edit, text: `${theirs}\n${edit.text}` };
}

/** @param {Edit} edit @param {string} why */
export function tellLoss(edit, why) {
  const typed = edit.type === "comment" && edit.text && quote("studies-your-comment", edit.text);
  return answerOf(say("studies-not-saved"), el("p", { class: "fault" }, why), typed, choice("go-on", "primary"));
}

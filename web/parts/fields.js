// Labelled fields for forms.

import { el } from "../dom.js";
import { recall, remember } from "../memory.js";
import { who } from "../who.js";
import { say } from "../words.js";

/** The host's limit. */
const NAME_LENGTH = 40;

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => el("label", { class: "field" }, el("span", {}, label), control);

/** @param {string} label @param {string} name @param {boolean} checked */
export function checkbox(label, name, checked) {
  return el("label", { class: "tick" }, el("input", { type: "checkbox", name, checked }), label);
}

/** @param {string} name @param {string[][]} options Values and their labels. @param {string} chosen */
export function select(name, options, chosen) {
  return el(
    "select",
    { name },
    ...options.map(([value, text]) => el("option", { value, selected: value === chosen }, text)),
  );
}

/**
 * A few choices side by side.
 * @param {string} legend @param {string} name @param {[string, ...(Node | string)[]][]} options @param {string} chosen
 */
export function choices(legend, name, options, chosen) {
  const labels = options.map(([value, ...contents]) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name, value, checked: value === chosen }),
      el("span", {}, ...contents),
    ),
  );
  return el("fieldset", { class: `choices choose-${name}` }, el("legend", {}, legend), el("div", {}, ...labels));
}

/** A player's name, which the browser remembers. @param {string} label @param {"name" | "opponent_name"} name */
export function nameField(label, name) {
  // A member plays under the name that the club has.
  if (name === "name" && who.member) return field(label, el("input", { value: who.member.name, readonly: true }));
  const attributes = { name, value: recall(name, ""), maxlength: NAME_LENGTH, autocomplete: "off" };
  const input = el("input", {
    ...attributes,
    placeholder: say("web-optional"),
    oninput: () => remember(name, input.value),
  });
  return field(label, input);
}

// Choosing the tie-breaks, and their order.

import { el } from "../dom.js";
import { select } from "../parts/fields.js";
import { iconButton } from "../parts/icons.js";
import { say } from "../words.js";

/** @param {EventSettings} settings @param {EventAdvice} advice @param {(order: string[]) => void} reorder */
export function tieBreakOrder({ tie_breaks: order, system }, advice, reorder) {
  const described = new Map(advice.tie_breaks.map(([code, name, about]) => [code, { name, about }]));
  const item = (/** @type {string} */ code, /** @type {number} */ at) => {
    const { name, about } = described.get(code) ?? { name: code };
    const others = order.filter((each) => each !== code);
    const raise = () => reorder([...others.slice(0, at - 1), code, ...others.slice(at - 1)]);
    return el(
      "li",
      { name: code },
      el("span", {}, el("strong", {}, `${at + 1}. ${name}`), el("small", {}, about)),
      iconButton("back", say("events-raise", { name }), raise, { name: "raise", class: "quiet raise", disabled: !at }),
      iconButton("close", say("events-drop", { name }), () => reorder(others), { name: "drop" }),
    );
  };
  const unused = advice.systems
    .find((each) => each.system === system)
    ?.suitable.filter((code) => !order.includes(code));
  const options = (unused ?? []).map((code) => [code, described.get(code)?.name ?? code]);
  const label = say("events-add-tie-break");
  const add = select("add-tie-break", [["", label], ...options], "");
  add.setAttribute("aria-label", label);
  const onchange = (/** @type {any} */ { target }) => void (target.value && reorder([...order, target.value]));
  return el(
    "fieldset",
    { class: "stack", onchange },
    el("legend", {}, say("events-tie-breaks")),
    el("ol", { class: "event-order" }, ...order.map(item)),
    options.length > 0 && add,
  );
}

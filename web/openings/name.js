// The name of the opening that a board has come from.

import { el, fill } from "../dom.js";
import { language } from "../words.js";

/** A line that names an opening. It keeps its height without one, so that nothing moves when a name comes. */
export function openingName() {
  const element = el("p", { class: "opening-name" });
  /** @param {Opening | null | undefined} opening A board's `opening`. */
  const show = (opening) => {
    const name = opening?.[language === "pt" ? "pt" : "en"] ?? "";
    if (element.title === name) return;
    element.title = name;
    fill(element, opening && el("b", {}, opening.eco), name && ` ${name}`);
  };
  return { element, show };
}

// The routes of an event's projector and of its papers.

import { el } from "../dom.js";
import { useStyle } from "../styles.js";
import { who } from "../who.js";
import { loadPart, say } from "../words.js";
import { EventProjector } from "./event-projector.js";
import { PrintScreen } from "./print.js";
import { loadProjector } from "./projector.js";

/** @returns {Promise<import("../router.js").Builder>} */
export async function projector() {
  await Promise.all([loadProjector(), loadPart("events"), useStyle("events")]);
  return (visit, id) => (who.teacher || who.member ? new EventProjector(visit, Number(id)) : shut("show-members-only"));
}

/** @returns {Promise<import("../router.js").Builder>} */
export async function papers() {
  await Promise.all([loadPart("show"), loadPart("events"), useStyle("events"), useStyle("papers")]);
  return (visit, id, kind, round) =>
    who.teacher ? new PrintScreen(visit, Number(id), kind, Number(round) || null) : shut("show-teacher-only");
}

/** @param {string} key */
function shut(key) {
  const enter = el("a", { class: "button primary", href: "#club" }, say("events-enter-club"));
  return { element: el("div", { class: "card narrow" }, el("p", {}, say(key)), enter) };
}

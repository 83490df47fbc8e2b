// A member's tournaments, for the member's page.

import { ask } from "../api.js";
import { el } from "../dom.js";
import { useStyle } from "../styles.js";
import { loadPart, say } from "../words.js";
import { eventRow, stageTag } from "./list.js";
import { points } from "./parts.js";

/** A card, or `null` if they have entered none. @param {number} member */
export async function memberEvents(member) {
  /** @type {[Participation[], ...unknown[]]} */
  const [entered] = await Promise.all([ask(`events/member/${member}`), loadPart("events"), useStyle("events")]);
  const row = (/** @type {Participation} */ { event, place, points: scored, categories }) => {
    const notes = categories.map(([name, place]) => el("small", {}, `${name}: ${say("events-nth", { place })}`));
    const score = el("small", {}, say("events-points-made", { points: points(scored), count: scored }));
    const result = event.rounds > 0 && [el("strong", {}, say("events-nth", { place })), score, ...notes];
    return eventRow(event, el("span", { class: "event-place" }, !event.finished && stageTag(event), ...(result || [])));
  };
  if (!entered.length) return null;
  return el(
    "section",
    { class: "card" },
    el("h2", {}, say("events-title")),
    el("ul", { class: "rows" }, ...entered.map(row)),
  );
}

// What the screens of homework share.

import { el } from "../dom.js";
import { useStyle } from "../styles.js";
import { language, loadPart, say } from "../words.js";

export const loadHomework = () => Promise.all([loadPart("homework"), useStyle("homework")]);

/** A button whose label is the message `homework-NAME`. @param {string} name @param {() => unknown} onclick */
export const button = (name, onclick, kind = "") =>
  el("button", { type: "button", class: kind, name, onclick }, say(`homework-${name}`));

/** The same as a link. @param {string} name @param {string} fragment */
export const linkButton = (name, fragment, kind = "") =>
  el("a", { class: `button ${kind}`, name, href: `#${fragment}` }, say(`homework-${name}`));

/** So many days from today, as `2027-03-12`. @param {number} days */
export function dayIn(days) {
  const day = new Date();
  day.setDate(day.getDate() + days);
  return [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((n) => String(n).padStart(2, "0")).join("-");
}

/** @param {string} due @param {boolean} isPast */
export function dueText(due, isPast) {
  const day = new Date(`${due}T12:00`).toLocaleDateString(language, {
    weekday: "long",
    day: "numeric",
    month: "short",
  });
  if (isPast) return say("homework-was-due", { day });
  return say(`homework-due-${due === dayIn(0) ? "today" : due === dayIn(1) ? "tomorrow" : "on"}`, { day });
}

/** @param {HomeworkStatus} status */
export const statusTag = (status) => el("span", { class: `tag homework-${status}` }, say(`homework-status-${status}`));

/** @param {HomeworkStanding} standing */
export const partsDone = ({ marks }) => marks.filter((mark) => mark !== null).length;

/** @param {Record<string, unknown>} choices As in the address of a worksheet. */
export function worksheetAt(choices) {
  const pairs = Object.entries(choices).map(([name, value]) => [name, String(value ?? "")]);
  return `worksheet?${new URLSearchParams(pairs)}`;
}

// Says why a table, a game or a tournament cannot be shown.

import { el } from "../dom.js";
import { say } from "../words.js";

/** @param {string} why @param {() => void} retry */
export function notFound(why, retry, title = say("web-cannot-open")) {
  const again = el("button", { name: "retry", onclick: retry }, say("web-try-again"));
  return el(
    "div",
    { class: "card narrow" },
    el("h1", {}, title),
    el("p", { role: "alert" }, why),
    el("div", { class: "row" }, el("a", { class: "button primary", href: "#" }, say("web-new-game")), again),
  );
}

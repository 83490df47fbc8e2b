// A tournament's cross table, and its files.

import { el, fill } from "../dom.js";
import { halfPoints } from "../names.js";
import { icon } from "../parts/icons.js";
import { language, say } from "../words.js";

export class CrossTable {
  #table = el("table");

  /** @param {string} code */
  constructor(code) {
    const file = (/** @type {string} */ kind) =>
      el(
        "a",
        { class: "button quiet", href: `page/arena/${code}/${kind}?lang=${language}`, download: true },
        icon("download"),
        say(`web-arena-${kind}`),
      );
    this.element = el(
      "section",
      { class: "card standings" },
      el("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": say("show-cross-table") }, this.#table),
      el("small", {}, say("web-arena-legend")),
      el("div", { class: "files" }, file("pgn"), file("csv")),
    );
  }

  /** @param {ArenaStanding[]} standings */
  show(standings) {
    this.#table.classList.toggle("crowded", standings.length > 12);
    const column = (/** @type {string} */ name) => el("th", { scope: "col", class: name }, say(`web-arena-${name}`));
    const opponent = (/** @type {ArenaStanding} */ { name }, /** @type {number} */ index) => {
      const title = say("web-arena-against", { name });
      return el("th", { scope: "col", class: "against", title, "aria-label": title }, String(index + 1));
    };
    const row = (/** @type {ArenaStanding} */ standing, /** @type {number} */ index) => {
      const against = (/** @type {number | null} */ score, /** @type {number} */ other) => {
        const lead = (score ?? 0) - (standings[other].against[index] ?? 0);
        const kind = other === index ? "self" : ["behind", "level", "ahead"][Math.sign(lead) + 1];
        return el("td", { class: `against ${kind}` }, score !== null && halfPoints(score));
      };
      const rating = standing.games ? [String(standing.rating), el("small", {}, ` ± ${standing.margin}`)] : [];
      return el(
        "tr",
        {},
        el("td", { class: "rank" }, String(standing.place)),
        el("th", { scope: "row" }, el("bdi", { class: "name", title: standing.name }, standing.name)),
        el("td", { class: "score" }, halfPoints(standing.score)),
        el("td", {}, String(standing.games)),
        el("td", { class: "rating" }, ...rating),
        ...standing.against.map(against),
      );
    };
    const rank = el("th", { scope: "col", "aria-label": say("web-arena-rank") }, "#");
    const name = el("th", { scope: "col", class: "who-plays" }, say("web-arena-player"));
    fill(
      this.#table,
      el(
        "thead",
        {},
        el("tr", {}, rank, name, ...["score", "games", "rating"].map(column), ...standings.map(opponent)),
      ),
      el("tbody", {}, ...standings.map(row)),
    );
  }
}

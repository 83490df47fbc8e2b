// A tournament's finished games, the latest first. Each leads to its replay.

import { el, fill } from "../dom.js";
import { resultName } from "../names.js";
import { rowLink } from "../parts/game-row.js";
import { say } from "../words.js";

const PAGE = 20;

export class FinishedGames {
  /** Which games the server is asked for. */
  wanted = { player: "", games: PAGE };
  #player = el("select", { name: "player", "aria-label": say("web-arena-player") });
  #list = el("ul", { class: "rows" });
  #older = el("button", { name: "older", hidden: true }, say("web-older"));
  element = el("section", { class: "card finished" }, this.#player, this.#list, this.#older);
  /** Rows are kept by game number, so that a click or the keyboard is not lost when a game ends. @type {Map<number, HTMLElement>} */
  #rows = new Map();

  /** @param {() => void} changed */
  constructor(changed) {
    this.#player.addEventListener("change", () => {
      this.wanted = { player: this.#player.value, games: PAGE };
      changed();
    });
    this.#older.addEventListener("click", () => {
      this.wanted.games += 2 * PAGE;
      changed();
    });
  }

  /** @param {Game} game @param {ArenaResults} results */
  show(game, { standings, games, more }) {
    const names = standings.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
    if (
      String(["", ...names]) !== String([...this.#player.options].map(({ value }) => value)) ||
      !this.#player.length
    ) {
      const option = (/** @type {string} */ value) =>
        el("option", { value, selected: value === this.wanted.player }, value || say("web-arena-everyone"));
      fill(this.#player, ...["", ...names].map(option));
    }
    this.#rows = new Map(games.map((each) => [each.number, this.#rows.get(each.number) ?? row(game, each)]));
    const rows = games.length ? [...this.#rows.values()] : [el("li", { class: "faint" }, say("web-arena-no-games"))];
    for (const old of [...this.#list.children]) if (!rows.some((each) => each === old)) old.remove();
    rows.forEach((each, index) => each.parentNode || this.#list.insertBefore(each, this.#list.children[index]));
    this.#older.hidden = !more;
  }
}

/** @param {Game} game @param {FinishedGame} finished */
function row(game, { number, key, names: [first, second], result, why, forfeit }) {
  const facts = [say("web-arena-number", { number }), why];
  const end = el("span", { class: "result" }, resultName(game, result));
  return el(
    "li",
    { class: forfeit && "forfeit" },
    rowLink(`#game/${key}`, game, say("web-versus", { first, second }), facts, end),
  );
}

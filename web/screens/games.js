// "My games": the list, and a place to bring in games and positions.

import { ask, listGames, messageOf } from "../api.js";
import { el, fill } from "../dom.js";
import { keepGames } from "../memory.js";
import { field } from "../parts/fields.js";
import { startFrom } from "../parts/game-menu.js";
import { gameRow } from "../parts/game-row.js";
import { go, setTitle } from "../router.js";
import { say } from "../words.js";

const MOST_FAULTS = 10;
/** A little over the server's limit, so that it refuses a huge file without being sent all of it. */
const MOST_BYTES = 2 * 2 ** 20 + 1;

/** @returns {import("../router.js").Page} */
export function gamesScreen() {
  const [rows, note] = [el("ul", { class: "rows" }), el("p", { class: "faint", role: "status" })];
  const search = el("input", {
    type: "search",
    name: "player",
    placeholder: say("web-search"),
    "aria-label": say("web-search"),
    oninput: () => load(),
  });
  const more = el("button", { name: "older", hidden: true, onclick: () => load(oldest) }, say("web-older"));
  let [oldest, latestAsked] = [0, 0];

  /** @param {number} [before] */
  const load = async (before) => {
    const asked = ++latestAsked;
    try {
      const { games, owner, more: hasMore } = await listGames({ player: search.value, before });
      if (asked !== latestAsked) return;
      if (!before) fill(rows);
      rows.append(...games.map((game) => gameRow(game, owner)));
      oldest = games.at(-1)?.id ?? oldest;
      more.hidden = !hasMore;
      const whose = owner ? "web-games-of-owner" : "web-games-of-browser";
      note.textContent = say(rows.childElementCount ? whose : search.value ? "web-none-found" : "web-no-games");
    } catch (error) {
      note.textContent = messageOf(error);
    }
  };
  setTitle(say("web-my-games"));
  const list = el(
    "section",
    { class: "card" },
    el("div", { class: "row title" }, el("h1", {}, say("web-my-games")), search),
    note,
    rows,
    more,
  );
  return {
    element: el("div", { class: "library" }, list, importForm(load)),
    hear: (update) => update.type === "welcome" && load(),
  };
}

/** @param {() => void} reload */
function importForm(reload) {
  const text = el("textarea", { name: "text", rows: 7, required: true, spellcheck: "false", autocapitalize: "off" });
  const file = el("input", { type: "file", name: "file", hidden: true });
  const outcome = el("div", { class: "outcome", role: "status" });

  const bring = async (/** @type {Blob} */ contents) => {
    try {
      const { start, keys, faults } = await ask("import", contents.slice(0, MOST_BYTES));
      if (start) return go(startFrom(start));
      keepGames(keys);
      if (keys.length === 1 && !faults.length) return go(`game/${keys[0]}`);
      const shown = faults
        .slice(0, MOST_FAULTS)
        .map((/** @type {string} */ fault) => el("p", { class: "fault" }, fault));
      fill(outcome, el("p", {}, say("web-imported", { count: keys.length, faulty: faults.length })), ...shown);
      reload();
    } catch (error) {
      fill(outcome, el("p", { class: "fault" }, messageOf(error)));
    }
  };
  file.addEventListener("change", async () => {
    if (file.files?.length) await bring(file.files[0]);
    file.value = "";
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    bring(new Blob([text.value]));
  };
  const open = el("button", { type: "button", name: "open-file", onclick: () => file.click() }, say("web-open-file"));
  return el(
    "form",
    { class: "card fields", onsubmit },
    el("h2", {}, say("web-import-title")),
    field(say("web-import-what"), text),
    el("div", { class: "row" }, el("button", { class: "primary", name: "import" }, say("web-import")), open, file),
    outcome,
  );
}

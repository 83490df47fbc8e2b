// The start screen: a new game, a friend's table, or a game to go on with.

import { ask, listGames } from "../api.js";
import { Board } from "../board/board.js";
import { el, fill, refill } from "../dom.js";
import { tokenFor } from "../memory.js";
import { clockName, sideName, variantName } from "../names.js";
import { field } from "../parts/fields.js";
import { canResume, gameRow, rowLink } from "../parts/game-row.js";
import { every, go } from "../router.js";
import { say } from "../words.js";
import { NewGameForm } from "./new-game.js";

const LOBBY_EVERY_MS = 3000;
const MOST_TO_RESUME = 4;

/** @param {import("../router.js").Visit} visit @returns {import("../router.js").Page} */
export function homeScreen({ link, signal }, query = "") {
  const preview = new Board(say("web-start-position"));
  const [resumable, tables] = [el("section", { class: "card", hidden: true }), el("ul", { class: "rows" })];
  let [isStarting, previewed] = [false, ""];

  const start = () => {
    if (isStarting) return;
    isStarting = true;
    if (link.welcome) link.send(form.request);
  };
  const showPreview = async () => {
    const setup = form.setup;
    const asked = JSON.stringify(setup);
    if (asked === previewed) return;
    previewed = asked;
    const { view, fault } = await ask("start", setup).catch(() => ({}));
    if (asked !== previewed) return;
    form.showFault(fault ?? "");
    if (!view) return;
    preview.element.dataset.game = setup.game;
    preview.show(view);
  };
  const form = new NewGameForm(Object.fromEntries(new URLSearchParams(query)), { change: showPreview, submit: start });

  const showResumable = async () => {
    const { games, owner } = await listGames().catch(() => ({ games: [], owner: false }));
    const open = games.filter((game) => canResume(game, owner)).slice(0, MOST_TO_RESUME);
    resumable.hidden = !open.length;
    fill(
      resumable,
      el("h2", {}, say("web-go-on")),
      el("ul", { class: "rows" }, ...open.map((game) => gameRow(game, owner))),
    );
  };
  const askLobby = () => link.send({ type: "lobby" });
  every(signal, LOBBY_EVERY_MS, () => document.hidden || askLobby());
  showPreview();

  const joining = el(
    "section",
    { class: "card" },
    el("h2", {}, say("web-join-a-table")),
    codeForm(),
    el("h3", {}, say("web-open-tables")),
    tables,
  );
  return {
    element: el(
      "div",
      { class: "home" },
      form.element,
      el("div", { class: "aside" }, resumable, preview.element, joining),
    ),
    hear(update) {
      if (update.type === "welcome") {
        form.offerEngines(update.engines);
        askLobby();
        showResumable();
        if (isStarting) link.send(form.request);
      } else if (update.type === "lobby") {
        const rows = update.tables.filter((table) => !tokenFor(table.code)).map(tableRow);
        refill(tables, ...rows, !rows.length && el("li", { class: "faint" }, say("web-no-tables")));
      } else if (update.type === "seat" && isStarting) {
        go(update.code);
      } else if (update.type === "lost") {
        isStarting = false;
      } else if (update.type === "error" && isStarting) {
        isStarting = false;
        form.showFault(update.message);
      }
    },
  };
}

function codeForm() {
  const input = el("input", {
    name: "code",
    class: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const fault = el("p", { class: "fault", role: "alert" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    // A whole invitation may be pasted.
    const code = input.value.replace(/^.*#(arena\/)?|[\s-]/g, "").toUpperCase();
    if (/^[A-Z\d]{6}$/.test(code)) go(code);
    else fault.textContent = say("refused-no-such-table");
  };
  return el(
    "form",
    { onsubmit },
    el("div", { class: "row" }, field(say("web-code"), input), el("button", { name: "enter" }, say("web-join"))),
    fault,
  );
}

/** @param {LobbyTable} table */
function tableRow(table) {
  const facts = [variantName(table), table.clock ? clockName(table.clock) : say("web-no-clock"), sideName(table.side)];
  const end = el("span", { class: "tag turn" }, say("web-join"));
  return el("li", {}, rowLink(`#${table.code}`, table.game, table.name ?? table.code, facts, end));
}

// Bringing an event in from a TRF file: what was understood is shown first.

import { ask, messageOf } from "../api.js";
import { formDialog } from "../club/parts.js";
import { el } from "../dom.js";
import { infoOf, variantName } from "../names.js";
import { openDialog } from "../parts/dialog.js";
import { field, select } from "../parts/fields.js";
import { go } from "../router.js";
import { catalogue, say } from "../words.js";
import { points } from "./parts.js";

const MOST_WARNINGS = 20;

/** The button, and its hidden field. */
export function importControls() {
  const input = el("input", { type: "file", name: "trf", hidden: true });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    if (file) await preview(file).catch(refuse);
    input.value = "";
  };
  return [el("button", { name: "import", onclick: () => input.click() }, say("show-import")), input];
}

/** @param {unknown} error */
function refuse(error) {
  const fine = el("button", { class: "primary", name: "understood" }, say("events-understood"));
  openDialog(say("show-not-imported"), el("p", { class: "stack", role: "alert" }, messageOf(error)), fine);
}

/** @param {File} file */
async function preview(file) {
  /** @type {(choices?: Record<string, string>) => Promise<TrfPreview>} */
  const send = (choices) => ask(`events/import?${new URLSearchParams({ file: file.name, ...choices })}`, file);
  const { event, warnings, states_rounds } = await send();
  const { settings, entrants, rounds, planned_rounds } = event;
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const variants = catalogue.games.flatMap(({ game }) =>
    infoOf(game).sizes.map((size) => [`${game} ${size}`, variantName({ game, size })]),
  );
  const isSwiss = settings.system === "swiss";
  const missing = rounds.reduce((sum, round) => sum + round.missing, 0);
  const guests = entrants.filter(({ kind }) => kind === "guest").length;
  const facts = [
    say("events-system", { system: settings.system }),
    say("events-player-count", { count: entrants.length }),
    say("show-rounds-paired", { count: rounds.length }),
  ];
  const notes = [
    missing > 0 && say("events-missing", { count: missing }),
    isSwiss && !states_rounds && say("show-rounds-unstated"),
    guests > 0 && say("show-guests", { count: guests }),
    say("show-unrated"),
    ...warnings.slice(0, MOST_WARNINGS),
    warnings.length > MOST_WARNINGS && say("show-more-warnings", { count: warnings.length - MOST_WARNINGS }),
  ];
  const count = { type: "number", name: "rounds", min: Math.max(1, rounds.length), value: planned_rounds };
  const contents = [
    el("p", {}, el("strong", {}, facts.join(" · "))),
    field(say("events-name"), el("input", { name: "name", value: settings.name, maxlength: 100, required: true })),
    el(
      "div",
      { class: "row" },
      field(say("web-game"), select("variant", variants, `${settings.game} ${settings.size}`)),
      isSwiss && field(say("show-rounds-in-all"), el("input", { ...count, required: true })),
    ),
    el(
      "div",
      { class: "import-preview", tabindex: 0, role: "group", "aria-label": say("show-standings") },
      players(event),
    ),
    el("ul", { class: "stack faint" }, ...notes.map((note) => note && el("li", {}, note))),
  ];
  const act = async (/** @type {Record<string, string>} */ { variant, ...choices }) => {
    const [game, size] = variant.split(" ");
    go(`event/${(await send({ ...choices, game, size, key })).saved}`);
  };
  formDialog(say("show-import"), contents, { label: say("show-import-yes"), act }).classList.add("wide");
}

/** @param {EventView} event */
function players({ entrants, standings }) {
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const row = (/** @type {StandingRow} */ { entrant, place, points: score }) => {
    const { name, group, kind } = byId.get(entrant) ?? {};
    const about = [group, say(kind === "member" ? "show-member" : "events-guest")].filter(Boolean).join(" · ");
    const who = el("td", {}, name, " ", el("small", {}, about));
    return el("tr", {}, el("td", {}, String(place)), who, el("td", {}, points(score)));
  };
  const heads = ["show-place", "events-player", "events-points"].map((key) => el("th", { scope: "col" }, say(key)));
  return el("table", {}, el("thead", {}, el("tr", {}, ...heads)), el("tbody", {}, ...standings.rows.map(row)));
}

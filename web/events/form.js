// The settings of an event, new or under way. What the teacher has not chosen follows the game and the players.

import { ask } from "../api.js";
import { el, refill } from "../dom.js";
import { gameName, infoOf } from "../names.js";
import { checkbox, choices, field, select } from "../parts/fields.js";
import { catalogue, say } from "../words.js";
import { complain } from "./feed.js";
import { sideMark } from "./parts.js";
import { tieBreakOrder } from "./tie-breaks.js";

/** Minutes, and seconds a move. */
const CLOCKS = [
  [3, 2],
  [5, 0],
  [5, 3],
  [10, 0],
  [10, 5],
  [15, 0],
  [15, 10],
  [20, 0],
  [30, 0],
  [30, 20],
  [60, 30],
];
const AGES = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18];

export class SettingsForm {
  element = el("div", { class: "fields event-form", oninput: (/** @type {any} */ event) => this.#read(event.target) });
  /** @type {Partial<EventSettings>} */
  #chosen;
  /** @type {EventAdvice | null} */
  #advice = null;
  #players = 0;
  #asked = 0;
  #hasBegun;

  /** @param {Partial<EventSettings>} chosen It is kept up to date. @param {boolean} hasBegun */
  constructor(chosen, hasBegun) {
    this.#chosen = chosen;
    chosen.game ??= catalogue.games[0].game;
    this.#hasBegun = hasBegun;
  }

  /** Resolves once the form suits so many players. @param {number} players */
  async suit(players) {
    const asked = ++this.#asked;
    this.#players = players;
    const advice = await ask("events/advice", { game: this.#chosen.game, players }).catch(complain);
    if (!advice || asked !== this.#asked) return;
    this.#advice = advice;
    this.#draw();
  }

  /** @returns {EventSettings | null} */
  get settings() {
    if (!this.#advice) return null;
    const { suggested, systems } = this.#advice;
    const system = this.#chosen.system ?? suggested.system;
    const { usual } = systems.find((each) => each.system === system) ?? systems[0];
    return { ...suggested, tie_breaks: usual, ...this.#chosen };
  }

  /** @param {HTMLInputElement} input */
  #read({ name, value, checked, type }) {
    const chosen = /** @type {Record<string, unknown>} */ (this.#chosen);
    if (name === "add-tie-break") return;
    if (name === "age") {
      const others = (this.#chosen.ages ?? []).filter((age) => age !== Number(value));
      chosen.ages = checked ? [...others, Number(value)] : others;
    } else if (name === "clock") chosen.clock = JSON.parse(value);
    else if (name === "round_minutes") chosen.round_minutes = value ? wholeNumber(value) : null;
    else if (["rounds", "size", "games_per_pairing"].includes(name)) chosen[name] = wholeNumber(value);
    else chosen[name] = type === "checkbox" ? checked : value;
    if (name === "system") delete chosen.tie_breaks;
    if (name !== "game") return this.#draw();
    delete chosen.size;
    delete chosen.games_per_pairing;
    this.suit(this.#players);
  }

  #draw() {
    const [settings, advice] = [this.settings, this.#advice];
    if (!settings || !advice) return;
    const name = el("input", {
      name: "name",
      value: settings.name,
      required: true,
      maxlength: 100,
      autocomplete: "off",
    });
    const more = el(
      "details",
      { open: this.element.querySelector("details")?.open },
      el("summary", {}, say("events-more-options")),
    );
    more.append(el("div", { class: "fields" }, ...this.#finePoints(settings, advice)));
    refill(
      this.element,
      field(say("events-name"), name),
      ...this.#system(settings, advice),
      ...this.#boards(settings),
      more,
    );
    // A control that has been touched no longer follows its attributes by itself.
    for (const input of this.element.querySelectorAll("input")) {
      input.checked = input.defaultChecked;
      if (input !== document.activeElement) input.value = input.defaultValue;
    }
    for (const option of this.element.querySelectorAll("option")) option.selected = option.defaultSelected;
  }

  /** @param {EventSettings} settings @param {EventAdvice} advice */
  #system(settings, { systems, suggested }) {
    const isSwiss = settings.system === "swiss";
    const rounds =
      isSwiss && field(say("events-rounds"), number("rounds", settings.rounds, { min: 1, max: 200, required: true }));
    if (this.#hasBegun) return [rounds];
    /** @type {[string, Node, string][]} */
    const games = catalogue.games.map(({ game }) => [game, sideMark(game, 0), gameName(game)]);
    /** @type {[string, Node][]} */
    const options = systems.map(({ system, rounds }) => {
      const note = say(system === suggested.system ? "events-suggested-rounds" : "events-round-count", {
        count: rounds,
      });
      return [system, el("span", {}, say("events-system", { system }), el("small", {}, note))];
    });
    const sizes = infoOf(settings.game).sizes.map((size) => [String(size), `${size}×${size}`]);
    const counts = [1, 2].map((count) => [String(count), say("events-game-count", { count })]);
    return [
      choices(say("web-game"), "game", games, settings.game),
      choices(say("events-choose-system"), "system", options, settings.system),
      el("p", { class: "faint" }, say("events-system-about", { system: settings.system })),
      el(
        "div",
        { class: "row" },
        rounds,
        field(say("events-games-per-pairing"), select("games_per_pairing", counts, String(settings.games_per_pairing))),
        sizes.length > 1 && field(say("events-size"), select("size", sizes, String(settings.size))),
      ),
    ];
  }

  /** @param {EventSettings} settings */
  #boards({ place, clock, round_minutes, rated }) {
    /** @type {[string, string][]} */
    const places = ["wood", "screen"].map((place) => [place, say("events-place", { place })]);
    const controls = CLOCKS.map(([minutes, seconds]) => ({
      initial_ms: minutes * 60_000,
      increment_ms: seconds * 1000,
    }));
    const clocks = new Map([null, ...controls, clock].map((control) => [JSON.stringify(control), clockTerms(control)]));
    const minutes = number("round_minutes", round_minutes, { min: 1, max: 1440, placeholder: say("web-optional") });
    return [
      choices(say("events-choose-place"), "place", places, place),
      el("p", { class: "faint" }, say("events-place-about")),
      el(
        "div",
        { class: "row" },
        field(say("events-screen-clock"), select("clock", [...clocks], JSON.stringify(clock))),
        field(say("events-round-minutes"), minutes),
      ),
      checkbox(say("events-rated"), "rated", rated),
    ];
  }

  /** @param {EventSettings} settings @param {EventAdvice} advice */
  #finePoints(settings, advice) {
    const age = (/** @type {number} */ age) => {
      const box = el("input", { type: "checkbox", name: "age", value: age, checked: settings.ages.includes(age) });
      return el("label", { class: "tick" }, box, say("events-under", { age }));
    };
    const reorder = (/** @type {string[]} */ order) => {
      this.#chosen.tie_breaks = order;
      this.#draw();
    };
    const rules = advice.draw_rules.map((rule) => [rule, say("events-draw-rule", { rule })]);
    return /** @type {Node[]} */ (
      [
        settings.system === "swiss" && checkbox(say("events-groups-apart"), "groups_apart", settings.groups_apart),
        settings.system === "knock-out" &&
          field(say("events-choose-draw-rule"), select("draw_rule", rules, settings.draw_rule)),
        el(
          "fieldset",
          { class: "stack" },
          el("legend", {}, say("events-categories")),
          el("div", { class: "event-ages" }, ...AGES.map(age)),
          el("p", { class: "faint" }, say("events-ages-about")),
          checkbox(say("events-by-sex"), "by_sex", settings.by_sex),
          checkbox(say("events-by-group"), "by_group", settings.by_group),
        ),
        tieBreakOrder(settings, advice, reorder),
      ].filter(Boolean)
    );
  }
}

/** @param {string} name @param {number | null} value @param {object} limits */
const number = (name, value, limits) => el("input", { type: "number", inputmode: "numeric", name, value, ...limits });

/** The server says what is out of range, but cannot read a fraction or a minus. @param {string} typed */
const wholeNumber = (typed) => Math.min(99_999, Math.max(0, Math.round(Number(typed)) || 0));

/** @param {TimeControl | null} control */
function clockTerms(control) {
  if (!control) return say("web-no-clock");
  return say("web-clock-terms", { minutes: control.initial_ms / 60_000, seconds: control.increment_ms / 1000 });
}

// One player: name, points, captured pieces and clock.

import { portrait } from "../characters/cast.js";
import { el, fill } from "../dom.js";
import { emblem, pieceName, playerName, sideName } from "../names.js";
import { say } from "../words.js";
import { figure } from "./icons.js";

const HURRY_MS = 20_000;

export class PlayerBar {
  #who = el("div", { class: "who" });
  #clock = el("div", { class: "clock", role: "timer", hidden: true });
  element = el("section", { class: "player" }, this.#who, this.#clock);
  /** @type {{who?: string | null, picture?: Element | null}} */
  #pictured = {};

  /** @param {Side} side @param {Sheet} sheet @param {View} view @param {boolean} hasTurn */
  show(side, sheet, view, hasTurn) {
    const [player, captured] = [sheet.players[side], view.captured[side]];
    const name = player ? playerName(side, player) : say("web-free-seat");
    const taken = say("web-captured", { pieces: captured.map(pieceName).join(", ") });
    this.element.setAttribute("aria-label", sideName(side));
    this.element.dataset.side = side;
    this.element.classList.toggle("to-move", hasTurn);
    fill(
      this.#who,
      this.#portraitOf(player) ?? figure(emblem(side, sheet.game)),
      el(
        "div",
        { class: "line" },
        el("bdi", { class: "name", title: name }, name),
        hasTurn && el("span", { class: "tag turn" }, say("web-to-move")),
        player?.present === false && el("span", { class: "tag" }, say("web-away")),
      ),
      el(
        "div",
        { class: "line" },
        el("span", { class: "points" }, say("points", { count: view.points[side] })),
        captured.length > 0 &&
          el("span", { class: "captured", role: "img", "aria-label": taken }, ...[...captured].sort().map(figure)),
      ),
    );
  }

  /** The picture is kept, since a new one would flicker at each move. @param {Player | undefined} player */
  #portraitOf(player) {
    const who = player?.computer;
    if (who !== this.#pictured.who) this.#pictured = { who, picture: portrait(who) };
    return this.#pictured.picture;
  }

  /** @param {number | null | undefined} ms */
  showClock(ms) {
    this.#clock.hidden = ms == null;
    const text = clockFace(Math.max(0, ms ?? 0));
    if (this.#clock.textContent !== text) this.#clock.textContent = text;
    this.#clock.classList.toggle("hurry", ms != null && ms < HURRY_MS);
  }
}

/** @param {number} ms */
export function clockFace(ms) {
  const [hours, minutes, seconds] = [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60].map(Math.floor);
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  if (hours) return `${hours}:${two(minutes)}:${two(seconds)}`;
  return `${minutes}:${two(seconds)}${ms < HURRY_MS ? say("decimal-mark") + Math.floor((ms % 1000) / 100) : ""}`;
}

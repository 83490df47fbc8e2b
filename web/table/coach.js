// The coach against the computer: its switch, and its warning with the reply that punishes a blunder.

import { announce, el } from "../dom.js";
import { icon } from "../parts/icons.js";
import { say } from "../words.js";

export class Coach {
  #input = el("input", { type: "checkbox", role: "switch", name: "coach" });
  #note = el("small");
  /** The switch. */
  element = el(
    "div",
    { class: "coach-switch", hidden: true },
    el("label", { class: "tick" }, this.#input, say("coach-name")),
    this.#note,
  );
  /** The warning that was last announced. */
  #told = "";
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
    // The switch shows what the server has, so it does not move until the answer comes.
    this.#input.addEventListener("click", (event) => {
      event.preventDefault();
      table.send({ type: "coach", on: !table.state?.sparring?.coach });
    });
  }

  /** @returns {import("../board/board.js").Arrow[]} */
  get arrows() {
    const moves = this.#table.state?.warning?.arrows ?? [];
    return moves.map((move, index) => ({ move, kind: "punishes", width: index ? 0.6 : 1.2 }));
  }

  draw() {
    const { sparring, status, seats, warning } = this.#table.state ?? {};
    this.element.hidden = !(sparring && status === "playing" && seats?.length);
    if (!sparring) return;
    this.#input.checked = sparring.coach && !sparring.silenced;
    this.#input.disabled = sparring.silenced;
    this.#note.textContent = sparring.silenced ? say("coach-silenced") : sparring.helped ? say("coach-not-rated") : "";
    if (warning && warning.text !== this.#told) announce(`${say("coach-wait")} ${warning.text}`);
    this.#told = warning?.text ?? "";
  }

  /** The warning and its two answers, if there is one. */
  prompt() {
    const [table, { state }] = [this.#table, this.#table];
    if (!state?.warning || !state.actions.includes("play-on")) return null;
    const takeBack = { name: "try-again", class: "primary", onclick: () => table.send({ type: "offer-takeback" }) };
    const playOn = { name: "play-on", onclick: () => table.send({ type: "play-on" }) };
    return el(
      "div",
      { class: "prompt warns" },
      el(
        "div",
        { class: "row" },
        el("button", takeBack, icon("undo"), say("coach-take-back")),
        el("button", playOn, say("coach-play-on"), icon("forward")),
      ),
      el("p", {}, state.warning.text),
    );
  }
}

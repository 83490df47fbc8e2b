// The computer's view of the board on show: a score, three lines that deepen, and the threat.

import { askForLines, messageOf } from "../api.js";
import { el, refill } from "../dom.js";
import { isPlayingSomeone, recall, remember } from "../memory.js";
import { infoOf } from "../names.js";
import { iconButton } from "../parts/icons.js";
import { valueLabels } from "../table/advice.js";
import { language, say } from "../words.js";
import { placeOf } from "./nodes.js";
import { lineButtons, numbered, turnOf } from "./notation.js";

/** @typedef {import("../viewer/tree.js").MoveNode} MoveNode */

/** Someone who is stepping through a game wants no opinion of each board on the way. */
const PAUSE_MS = 120;
/** Another first move gets an arrow too if it gives up fewer chances than this. */
const NEARLY_AS_GOOD = 4;

export class Engine {
  #switch = el("input", { type: "checkbox", role: "switch", name: "engine" });
  #score = el("strong", { class: "score" });
  #about = el("small", { class: "chances" });
  #threatButton = iconButton("target", say("analysis-threat-show"), () => this.toggleThreat(), { name: "threat" });
  #lines = el("div", { class: "lines" });
  element = el(
    "div",
    { class: "engine" },
    el(
      "div",
      { class: "row" },
      el("label", { class: "tick" }, this.#switch, say("analysis-engine")),
      this.#score,
      this.#about,
      this.#threatButton,
    ),
    this.#lines,
  );
  /** The chances, as a bar beside the board. */
  gauge = el("div", { class: "gauge", hidden: true }, el("div"));
  /** @type {WeakMap<MoveNode, Evaluation>} */
  #known = new WeakMap();
  /** @type {WeakMap<MoveNode, EngineLine | null>} */
  #threats = new WeakMap();
  /** @type {{tree: Tree, node: MoveNode} | null} */
  #onShow = null;
  /** What the server is being asked. */
  #question = "";
  #asking = new AbortController();
  #showsThreat = false;
  #fault = "";
  #signal;
  #listener;

  /** @param {AbortSignal} signal @param {boolean} isUsuallyOn @param {{changed: () => void, play: (moves: Move[]) => void}} listener */
  constructor(signal, isUsuallyOn, listener) {
    this.#signal = signal;
    this.#listener = listener;
    this.#switch.checked = recall("engine", isUsuallyOn);
    this.#switch.addEventListener("input", () => {
      remember("engine", this.#switch.checked);
      this.#update();
    });
    document.addEventListener("visibilitychange", () => this.#update(), { signal });
    signal.addEventListener("abort", () => this.#asking.abort());
  }

  /** @param {{tree: Tree, node: MoveNode} | null} onShow `null` where the engine is not allowed. */
  show(onShow) {
    this.#onShow = onShow;
    this.element.hidden = !onShow;
    this.#follow();
    this.#draw();
  }

  toggle() {
    if (this.#onShow) this.#switch.click();
  }

  toggleThreat() {
    this.#showsThreat = !this.#showsThreat;
    if (this.#showsThreat && !this.#switch.checked) this.toggle();
    else this.#update();
  }

  playBest() {
    const [best] = this.#evaluation?.lines[0].moves ?? [];
    if (best) this.#listener.play([best]);
  }

  /** Asks again, as when the server is back. */
  retry() {
    this.#question = "";
    this.#update();
  }

  /** @returns {import("../board/board.js").Arrow[]} */
  get arrows() {
    const [lines, threat] = [this.#evaluation?.lines.filter(({ moves }) => moves.length) ?? [], this.#threat];
    const good = lines.filter(
      (line, index) =>
        !index || (!line.exact && !lines[0].forced && Math.abs(line.chances - lines[0].chances) < NEARLY_AS_GOOD),
    );
    const arrows = good.map(({ moves }, index) => ({
      move: moves[0],
      kind: index ? "other" : "next",
      width: index ? 0.6 : 1,
    }));
    return threat ? [{ move: threat.moves[0], kind: "threat" }, ...arrows.slice(0, 1)] : arrows;
  }

  get labels() {
    return valueLabels(this.#evaluation?.values ?? {});
  }

  /** The node that the engine is to think about. */
  get #node() {
    return this.#switch.checked && !isPlayingSomeone() ? this.#onShow?.node : undefined;
  }

  get #evaluation() {
    return this.#node && this.#known.get(this.#node);
  }

  get #threat() {
    return this.#showsThreat && this.#node ? this.#threats.get(this.#node) : null;
  }

  #update() {
    this.show(this.#onShow);
    this.#listener.changed();
  }

  /** Keeps one question open, about the board that somebody is looking at. */
  #follow() {
    const node = document.hidden || this.#signal.aborted ? undefined : this.#node;
    const question = node ? `${node.id} ${this.#showsThreat}` : "";
    if (question === this.#question) return;
    this.#asking.abort();
    [this.#question, this.#fault] = [question, ""];
    if (node && this.#onShow) this.#ask(this.#onShow.tree, node);
  }

  /** @param {Tree} tree @param {MoveNode} node */
  async #ask(tree, node) {
    const [known, threat] = [this.#known.get(node), this.#showsThreat];
    const lacksThreat = threat && !this.#threats.has(node);
    if (known?.is_final && !lacksThreat) return;
    const { signal } = (this.#asking = new AbortController());
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (signal.aborted) return;
    const question = { ...placeOf(tree, node), threat, passes: lacksThreat ? 0 : known?.passes };
    try {
      for await (const /** @type {Evaluation} */ told of askForLines("analysis/engine", signal, question)) {
        if (told.passes > (known?.passes ?? 0)) this.#known.set(node, told);
        if (threat) this.#threats.set(node, told.threat);
        this.#update();
      }
    } catch (error) {
      if (signal.aborted) return;
      this.#known.delete(node);
      this.#fault = messageOf(error);
      this.#update();
    }
  }

  #draw() {
    if (!this.#onShow) return void (this.gauge.hidden = true);
    const [{ tree, node }, evaluation] = [this.#onShow, this.#evaluation];
    const [info, best] = [infoOf(tree.start.game), evaluation?.lines[0]];
    const fault = this.#switch.checked && (isPlayingSomeone() ? say("web-no-advice") : this.#fault);
    this.gauge.hidden = !this.#node;
    this.element.classList.toggle("off", !this.#switch.checked);
    this.element.classList.toggle("thinking", Boolean(this.#question) && !fault && !evaluation?.is_final);
    this.#threatButton.setAttribute("aria-pressed", String(this.#showsThreat));
    this.#score.textContent = best ? scoreOf(best, info) : "";
    this.#about.textContent = evaluation ? sumUp(evaluation.lines[0], info, evaluation.depth) : "";
    if (best) this.gauge.style.setProperty("--share", String(best.chances / 100));

    const turn = turnOf(tree, { ply: node.ply + 1 });
    const row = (/** @type {EngineLine} */ line) => {
      const buttons = lineButtons(numbered(line.notation, turn.number, turn.side), (plies) =>
        this.#listener.play(line.moves.slice(0, plies)),
      );
      return el("div", { class: "best-line one-row" }, el("strong", {}, scoreOf(line, info)), ...buttons);
    };
    const rows = evaluation?.lines.filter(({ moves }) => moves.length).map(row) ?? [];
    refill(
      this.#lines,
      fault && el("small", { class: "fault", role: "alert" }, fault),
      ...rows,
      this.#threatRow(tree, node),
    );
  }

  /** @param {Tree} tree @param {MoveNode} node */
  #threatRow(tree, node) {
    const [threat, { number, side }] = [this.#threat, turnOf(tree, { ply: node.ply + 2 })];
    if (!this.#showsThreat || !this.#node) return null;
    const line =
      threat &&
      `${numbered(threat.notation.slice(0, 4), number, side).join(" ")} (${scoreOf(threat, infoOf(tree.start.game))})`;
    const none = say(node.check ? "analysis-threat-check" : "analysis-threat-none");
    return el(
      "p",
      { class: "threat" },
      threat === undefined ? "…" : line ? say("analysis-threat", { side, line }) : none,
    );
  }
}

/** A mate is counted in the winner's moves, and any other win in plies. @param {ForcedWin} forced @param {GameInfo} info */
const countOf = ({ plies }, { has_checks }) => (has_checks ? Math.ceil(plies / 2) : plies);

/** For the first side, as players write it: "+0.3" or "#-2". @param {EngineLine} line @param {GameInfo} info */
function scoreOf({ forced, exact, centipawns }, info) {
  const isFirst = forced?.winner === info.sides[0];
  if (forced) return forced.plies ? `#${isFirst ? "" : "−"}${countOf(forced, info)}` : isFirst ? "1–0" : "0–1";
  if (exact) return "=";
  const pawns = (Math.abs(centipawns) / 100).toLocaleString(language, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return (Math.abs(centipawns) < 5 ? "" : centipawns > 0 ? "+" : "−") + pawns;
}

/** @param {EngineLine} line @param {GameInfo} info @param {number} depth */
function sumUp({ chances, forced, exact }, info, depth) {
  if (forced)
    return say(info.has_checks ? "analysis-mate" : "analysis-win", {
      side: forced.winner,
      count: countOf(forced, info),
    });
  if (exact) return say("analysis-draw");
  const percent = Math.round(Math.max(chances, 100 - chances));
  return say("analysis-chances", { side: info.sides[Number(chances < 50)], percent, depth });
}

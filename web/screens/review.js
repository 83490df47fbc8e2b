// Learning from a game: what went wrong, what was better, and what other moves lead to.

import { messageOf } from "../api.js";
import { Mover } from "../board/mover.js";
import { partsOf } from "../board/squares.js";
import { announce, el, fill, refill } from "../dom.js";
import { recall } from "../memory.js";
import { resultName } from "../names.js";
import { openGameMenu } from "../parts/game-menu.js";
import { GameView } from "../parts/game-view.js";
import { iconButton } from "../parts/icons.js";
import { isLive, openSaved, showSavedClocks } from "../parts/saved-game.js";
import { Explorer } from "../review/explorer.js";
import { Graph } from "../review/graph.js";
import { lineButtons, moveLabel } from "../review/notation.js";
import { OpinionBox } from "../review/opinion.js";
import { runReview } from "../review/progress.js";
import { report } from "../review/report.js";
import { go } from "../router.js";
import { inOurLetters, say } from "../words.js";
import { usualLevel } from "./new-game.js";
import { notFound } from "./not-found.js";
import { valueLabels } from "./table-advice.js";

/** Plies of the better line that are shown. */
const BETTER_LINE = 6;

/** @param {import("../router.js").Visit} visit @param {string} key @returns {import("../router.js").Page} */
export function reviewScreen(visit, key, flipped = "") {
  const element = el("div");
  /** @type {ReviewScreen | undefined} */
  let screen;
  const load = async () => {
    try {
      const { saved, latest, heading } = await openSaved(key, visit.signal);
      if (isLive(saved)) throw new Error(say("review-still-live"));
      screen = new ReviewScreen(visit, saved, latest, heading);
      fill(element, screen.game.element);
      screen.begin(Boolean(flipped));
    } catch (error) {
      fill(element, notFound(messageOf(error), load));
    }
  };
  load();
  return { element, hear: (update) => screen?.hear(update) };
}

class ReviewScreen {
  #chart = el("div", { class: "chart" });
  #report = el("div", { class: "report card", hidden: true });
  #verdict = el("div", { class: "verdict" });
  #fault = el("p", { class: "fault", role: "alert" });
  #buttons = el("div", { class: "row" });
  /** By ply. @type {Map<number, ReviewedMove>} */
  #judged = new Map();
  /** @type {Graph | null} */
  #graph = null;
  /** The board that the words are about. @type {View | null} */
  #told = null;
  #isStarting = false;
  #visit;
  #saved;
  #latest;
  #explorer;
  #opinion;
  #mover;

  /** @param {import("../router.js").Visit} visit @param {SavedGame} saved @param {View} latest @param {(Node | string)[]} heading */
  constructor(visit, saved, latest, heading) {
    const look = (/** @type {number} */ ply) => this.#try(this.#explorer.look(ply));
    const play = (/** @type {string[]} */ moves, shown = 1) =>
      this.#try(this.#explorer.play(this.#explorer.place, moves, shown));
    this.#visit = visit;
    this.#saved = saved;
    this.#latest = latest;
    this.game = new GameView({ look, shown: () => this.#shown() }, visit.signal);
    this.#explorer = new Explorer(this.game, saved, latest);
    this.#opinion = new OpinionBox(saved, visit.signal, { changed: () => this.#drawAdvice(), play });
    this.#mover = new Mover(this.game.board, { move: (move) => play([move]), stuck: () => {} });
    fill(this.game.heading, `${say("web-review-title")} · `, ...heading);
    this.game.heading.after(this.#opinion.element);
    this.game.status.append(this.#verdict, this.#fault);
    this.game.actions.append(this.#buttons);
    this.game.element.append(this.#chart, this.#report);
    this.game.element.classList.add("replay", "review");
  }

  /** @param {boolean} isFlipped */
  begin(isFlipped) {
    this.game.isFlipped = isFlipped;
    this.game.update(this.#saved, this.#explorer.entries, this.#latest);
    runReview(this.#chart, this.#saved.key, this.#visit.signal, (review) => this.#finished(review));
  }

  /** @param {Update} update */
  hear(update) {
    if (!this.#isStarting) return;
    if (update.type === "seat") go(update.code);
    if (update.type === "error") this.#fault.textContent = update.message;
    if (update.type === "error" || update.type === "lost") this.#isStarting = false;
  }

  /** @param {Reviewed} review */
  #finished(review) {
    if (!review.moves.length) return fill(this.#chart, el("p", { class: "progress" }, say("review-empty")));
    // A review starts after a record's last null move.
    const skipped = this.#saved.moves.length - review.moves.length;
    const moves = review.moves.map((move) => ({ ...move, ply: move.ply + skipped }));
    const hadFocus = this.#chart.contains(document.activeElement);
    this.#judged = new Map(moves.map((move) => [move.ply, move]));
    this.#graph = new Graph(this.#saved.game, moves, (ply) => this.#explorer.leave(ply));
    fill(this.#chart, this.#graph.element);
    fill(this.#report, ...report(this.#saved, { ...review, moves }, this.#explorer));
    this.#report.hidden = false;
    this.#told = null;
    this.#explorer.mark(moves);
    this.game.redraw();
    if (hadFocus) this.#graph.element.focus({ preventScroll: true });
  }

  /** @param {Promise<unknown>} task */
  #try(task) {
    task.catch((error) => {
      this.game.redraw();
      this.#fault.textContent = messageOf(error);
    });
  }

  /** The review of the move that led to the board on show. */
  get #move() {
    const { ply, moves } = this.#explorer.place;
    return moves.length ? undefined : this.#judged.get(ply);
  }

  #shown() {
    const [view, { branch, place }] = [this.game.view, this.#explorer];
    if (!view) return;
    if (branch && view.ply < branch.ply) return this.#explorer.leave(view.ply);
    this.#mover.allow({ ...view, side: view.turn });
    this.#graph?.show(place.ply);
    if (place.moves.length) this.game.showClocks(() => null);
    else showSavedClocks(this.game, this.#saved, view);
    this.#drawAdvice();
    this.#showButtons(view);
    if (view === this.#told) return;
    this.#told = view;
    this.#fault.textContent = "";
    this.#showVerdict(view);
  }

  #drawAdvice() {
    const [{ view, board }, move] = [this.game, this.#move];
    if (!view) return;
    const opinion = this.#opinion.show(this.#explorer.place, view);
    const next = (opinion?.line ?? []).slice(0, 1).map((best) => ({ move: best, kind: "next" }));
    board.drawArrows(move?.judgement ? [{ move: move.best, kind: "better" }] : next);
    const spoken = `${partsOf(move?.move ?? "").to}: ${move?.explanation}`;
    const mark = move?.judgement && { move: move.move, text: move.mark, kind: `glyph ${move.judgement}`, spoken };
    board.labelMoves([...valueLabels(opinion?.values ?? {}), ...(mark ? [{ ...mark, isOnPiece: true }] : [])]);
  }

  /** @param {View} view */
  #showVerdict(view) {
    const [move, saved, hadFocus] = [this.#move, this.#saved, this.#verdict.contains(document.activeElement)];
    const result = !this.#explorer.branch && this.game.isAtEnd && saved.result;
    const ending = result && el("p", { class: "faint" }, `${resultName(saved.game, result)} · ${saved.ending}`);
    const news = view.ply ? (view.news ?? []).join(" ") : say("web-review-how");
    if (move) {
      const best = inOurLetters(move.line_notation[0] ?? "");
      const words = move.explanation ?? say(move.best === move.move ? "web-move-best" : "web-move-good", { best });
      const line = move.line.slice(0, BETTER_LINE);
      const choose = (/** @type {number} */ shown) =>
        this.#try(this.#explorer.play({ ply: move.ply - 1, moves: [] }, line, shown));
      const better = lineButtons(move.line_notation.slice(0, BETTER_LINE), move.number, move.side, choose);
      fill(
        this.#verdict,
        el("p", {}, el("strong", { class: move.judgement }, moveLabel(move)), " ", words),
        move.judgement && el("div", { class: "better-line" }, el("small", {}, say("web-better-line")), ...better),
        ending,
      );
      if (move.judgement) announce(words);
    } else fill(this.#verdict, el("p", {}, news), ending);
    if (hadFocus) this.#buttons.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {View} view */
  #showButtons(view) {
    /** @type {(name: string, onclick: () => void, isPrimary?: boolean) => HTMLElement} */
    const button = (name, onclick, isPrimary) =>
      el("button", { name, class: isPrimary && "primary", onclick }, say(`web-${name}`));
    const start = (/** @type {number} */ back) => () => {
      const place = this.#explorer.place;
      this.#try(this.#playFrom({ ...place, ply: place.ply - back }));
    };
    const hasErred = Boolean(this.#move?.judgement);
    refill(
      this.#buttons,
      this.#explorer.branch && button("back-to-game", () => this.#explorer.leave(), true),
      hasErred && button("retry-move", start(1), true),
      !hasErred && view.legal.length > 0 && button("play-on", start(0)),
      iconButton("more", say("web-more"), () => this.game.view && openGameMenu(this.#saved, this.game.view)),
    );
  }

  /** Starts a game against the computer, with the moves so far, on the side to move. @param {import("../review/explorer.js").Place} place */
  async #playFrom(place) {
    const [{ link, signal }, { game, players }] = [this.#visit, this.#saved];
    const { view, setup } = await this.#explorer.follow(place);
    if (this.#isStarting || signal.aborted) return;
    if (!link.welcome) throw new Error(say("web-no-answer"));
    const computers = Object.values(players).map((player) => player?.computer);
    const opponent = computers.find((who) => who && !who.includes(":")) ?? usualLevel();
    this.#isStarting = true;
    link.send({ type: "create", game, ...setup, side: view.turn, opponent, name: recall("name", "") });
  }
}

// Learning from a game: what went wrong, what was better, and what other moves lead to.

import { messageOf } from "../api.js";
import { partsOf } from "../board/squares.js";
import { announce, el, fill, keepingFocus, refill } from "../dom.js";
import { isPlayingSomeone, recall } from "../memory.js";
import { resultName } from "../names.js";
import { openGameMenu } from "../parts/game-menu.js";
import { iconButton } from "../parts/icons.js";
import { Graph } from "../review/graph.js";
import { lineButtons, moveLabel } from "../review/notation.js";
import { OpinionBox } from "../review/opinion.js";
import { runReview } from "../review/progress.js";
import { report } from "../review/report.js";
import { valueLabels } from "../table/advice.js";
import { Starter, usualLevel } from "../table/starter.js";
import { branchTo, savedScreen, showSavedClocks } from "../viewer/saved.js";
import { Viewer } from "../viewer/viewer.js";
import { inOurLetters, say } from "../words.js";

/** @typedef {import("../viewer/tree.js").MoveNode} MoveNode */

/** Plies of the better line that are shown. */
const BETTER_LINE = 6;

/** @param {import("../router.js").Visit} visit @param {string} key */
export function reviewScreen(visit, key, flipped = "") {
  return savedScreen(visit, key, (saved) => {
    if (saved.isLive) throw new Error(say("review-still-live"));
    if (isPlayingSomeone()) throw new Error(say("web-no-advice"));
    return new ReviewScreen(visit, saved, Boolean(flipped));
  });
}

class ReviewScreen {
  #chart = el("div", { class: "chart" });
  #report = el("div", { class: "report card", hidden: true });
  #verdict = el("div", { class: "verdict" });
  #fault = el("p", { class: "fault", role: "alert" });
  #buttons = el("div", { class: "row" });
  /** @type {Map<MoveNode, ReviewedMove>} */
  #judged = new Map();
  /** @type {Graph | null} */
  #graph = null;
  /** The node that the words are about. @type {MoveNode | null} */
  #told = null;
  #signal;
  #saved;
  #viewer;
  #opinion;
  #starter;

  /** @param {import("../router.js").Visit} visit @param {import("../viewer/saved.js").Saved} saved @param {boolean} isFlipped */
  constructor({ link, signal }, saved, isFlipped) {
    const play = (/** @type {Move[]} */ moves, shown = 1) => this.#play(viewer.node, moves, shown);
    /** @type {Viewer} */
    const viewer = new Viewer(
      {
        look: (node) => this.#try(saved.viewOf(node).then((view) => viewer.receive(node, view))),
        shown: (view) => this.#shown(view),
        moves: {
          turn: (view) => ({ ...view, side: view.turn }),
          move: (move) => play([move]),
          chosen: () => fill(this.#fault),
        },
      },
      signal,
    );
    this.#signal = signal;
    this.#saved = saved;
    this.#viewer = viewer;
    this.#opinion = new OpinionBox(saved.game, signal, { changed: () => this.#drawAdvice(), play });
    this.#starter = new Starter(link, (message) => fill(this.#fault, message));
    this.element = viewer.element;
    viewer.isFlipped = isFlipped;
    fill(viewer.heading, `${say("web-review-title")} · `, ...saved.heading);
    viewer.heading.after(this.#opinion.element);
    viewer.status.append(this.#verdict, this.#fault);
    viewer.actions.append(this.#buttons);
    viewer.element.append(this.#chart, this.#report);
    viewer.element.classList.add("replay", "review");
  }

  begin() {
    const { game, root } = this.#saved;
    this.#viewer.open(game, root);
    runReview(this.#chart, game.key, this.#signal, (review) => this.#finished(review));
  }

  /** @param {Update} update */
  hear(update) {
    this.#starter.hear(update);
  }

  /** @param {Reviewed} review */
  #finished(review) {
    if (!review.moves.length) return fill(this.#chart, el("p", { class: "progress" }, say("review-empty")));
    const [{ game, root }, viewer] = [this.#saved, this.#viewer];
    const mainLine = root.line;
    const { moves } = review;
    const goTo = (/** @type {number} */ ply) => viewer.goTo(mainLine[ply]);
    const graph = (this.#graph = new Graph(game.game, moves, goTo));
    this.#judged = new Map(moves.map((move) => [mainLine[move.ply], move]));
    for (const [node, { mark }] of this.#judged) node.mark = mark;
    keepingFocus(this.#chart, graph.element, () => fill(this.#chart, graph.element));
    fill(this.#report, ...report(game, review, { goTo, ply: () => viewer.node.fork.ply }));
    this.#report.hidden = false;
    this.#told = null;
    viewer.update(game);
  }

  /** Plays moves from a node, and shows the board after so many of them. @param {MoveNode} from @param {Move[]} moves @param {number} shown */
  #play(from, moves, shown) {
    const [viewer, before] = [this.#viewer, this.#viewer.node];
    const playing = this.#saved.tryMoves(from, moves).then((nodes) => {
      viewer.played = null;
      if (viewer.node === before) viewer.goTo(nodes[shown - 1]);
      viewer.update(this.#saved.game);
    });
    this.#try(playing);
  }

  /** @param {Promise<unknown>} task */
  #try(task) {
    task.catch((error) => {
      this.#viewer.played = null;
      this.#viewer.redraw();
      fill(this.#fault, messageOf(error));
    });
  }

  /** The review of the move that led to the board on show. */
  get #move() {
    return this.#judged.get(this.#viewer.node);
  }

  /** @param {NarratedView} view */
  #shown(view) {
    const { node } = this.#viewer;
    this.#graph?.show(node.fork.ply);
    showSavedClocks(this.#viewer);
    this.#drawAdvice();
    this.#showButtons(node, view);
    if (node === this.#told) return;
    this.#told = node;
    fill(this.#fault);
    keepingFocus(this.#verdict, this.#buttons.querySelector("button"), () => this.#showVerdict(node, view));
  }

  #drawAdvice() {
    const [{ node, view, board }, move] = [this.#viewer, this.#move];
    if (!view) return;
    const opinion = this.#opinion.show(branchTo(node), view);
    const next = (opinion?.line ?? []).slice(0, 1).map((best) => ({ move: best, kind: "next" }));
    board.drawArrows(move?.judgement ? [{ move: move.best, kind: "better" }] : next);
    const spoken = `${partsOf(move?.move ?? "").to}: ${move?.explanation}`;
    const mark = move?.judgement && { move: move.move, text: move.mark, kind: `glyph ${move.judgement}`, spoken };
    board.labelMoves([...valueLabels(opinion?.values ?? {}), ...(mark ? [{ ...mark, isOnPiece: true }] : [])]);
  }

  /** @param {MoveNode} node @param {NarratedView} view */
  #showVerdict({ parent }, view) {
    const [move, { game }] = [this.#move, this.#saved];
    const result = this.#viewer.isAtEnd && game.result;
    const ending = result && el("p", { class: "faint" }, `${resultName(game.game, result)} · ${game.ending}`);
    if (!move || !parent) {
      return fill(this.#verdict, el("p", {}, parent ? view.news.join(" ") : say("web-review-how")), ending);
    }
    const best = inOurLetters(move.line_notation[0] ?? "");
    const words = move.explanation ?? say(move.best === move.move ? "web-move-best" : "web-move-good", { best });
    const choose = (/** @type {number} */ shown) => this.#play(parent, move.line.slice(0, BETTER_LINE), shown);
    const better = lineButtons(move.line_notation.slice(0, BETTER_LINE), move.number, move.side, choose);
    fill(
      this.#verdict,
      el("p", {}, el("strong", { class: move.judgement }, moveLabel(move)), " ", words),
      move.judgement && el("div", { class: "better-line" }, el("small", {}, say("web-better-line")), ...better),
      ending,
    );
    if (move.judgement) announce(words);
  }

  /** @param {MoveNode} node @param {View} view */
  #showButtons(node, view) {
    /** @type {(name: string, onclick: () => void, isPrimary?: boolean) => HTMLElement} */
    const button = (name, onclick, isPrimary) =>
      el("button", { name, class: isPrimary && "primary", onclick }, say(`web-${name}`));
    const beforeError = this.#move?.judgement && node.parent;
    refill(
      this.#buttons,
      node.fork !== node && button("back-to-game", () => this.#viewer.goTo(node.fork), true),
      beforeError && button("retry-move", () => this.#try(this.#playFrom(beforeError)), true),
      !beforeError && view.legal.length > 0 && button("play-on", () => this.#try(this.#playFrom(node))),
      iconButton("more", say("web-more"), () => openGameMenu(this.#saved.game, view, false)),
    );
  }

  /** Starts a game against the computer, with the moves so far, on the side to move. @param {MoveNode} node */
  async #playFrom(node) {
    const { view, setup, result } = await this.#saved.follow(node);
    if (result) throw new Error(say("web-position-is-over"));
    if (this.#signal.aborted) return;
    const computers = Object.values(this.#saved.game.players).map((player) => player?.computer);
    const opponent = computers.find((who) => who && !who.includes(":")) ?? usualLevel();
    this.#starter.start({ ...setup, side: view.turn, opponent, name: recall("name", "") });
  }
}

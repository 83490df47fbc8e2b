// A pupil's device in a presentation: the teacher's board, and a way to answer her question.

import { AnalysisBoard } from "../analysis/analysis-board.js";
import { messageOf } from "../api.js";
import { el, fill, refill } from "../dom.js";
import { recall } from "../memory.js";
import { sideName } from "../names.js";
import { nameField } from "../parts/fields.js";
import { every, setTitle } from "../router.js";
import { sound } from "../sounds.js";
import { who } from "../who.js";
import { inOurLetters, say } from "../words.js";
import { askBriefly, concerns, inTurn, linkButton, refusalOf } from "./common.js";
import { voteList, votesOnBoard } from "./votes.js";

/** It tells the teacher who is there, and mends a missed change. */
const EVERY_MS = 7000;

export class FollowScreen {
  element = el("div");
  #told = el("div", { class: "told", role: "status" });
  #why = el("p", { role: "status" });
  #waiting = el("div", { class: "card narrow" }, el("h1", {}, say("studies-presentation")), this.#why);
  /** @type {FollowedPresentation | null} */
  #presentation = null;
  /** It is sent again until the server has it, and if the server forgets it. @type {{question: number, move: Move, isSent: boolean} | null} */
  #answer = null;
  #board;
  #path;
  #signal;

  /** @param {import("../router.js").Visit} visit @param {string} study */
  constructor(visit, study) {
    this.#path = `presentations/${study}`;
    this.#signal = visit.signal;
    const source = { edit: () => Promise.reject(new Error(say("studies-watching"))) };
    const options = { edit: false, move: false, engine: false, list: false };
    /** @type {AnalysisBoard} */
    const board = (this.#board = new AnalysisBoard(visit, source, {
      ...options,
      onMove: (move) => this.#give(move),
      onShow: (node) => void (node.next && queueMicrotask(() => board.viewer.goTo(node.end))),
    }));
    board.element.classList.add("following");
    board.status.append(this.#told);
    const name = !who.member && nameField(say("web-your-name"), "name");
    if (name) name.addEventListener("change", this.#load);
    board.actions.append(el("div", { class: "row" }, name, linkButton("i-teach", `names/${study}`, "link")));
    this.topic = `presentation/${study}`;
    every(visit.signal, EVERY_MS, this.#load);
    document.addEventListener("visibilitychange", () => document.hidden || this.#load(), { signal: visit.signal });
    setTitle(say("studies-presentation"));
    if (!visit.link.welcome) this.#load();
  }

  /** @param {Update} update */
  hear(update) {
    this.#board.hear(update);
    if (concerns(update, this.topic)) this.#load();
  }

  /** @param {Move} move */
  async #give(move) {
    const question = this.#presentation?.question?.number;
    if (question) this.#answer = { question, move, isSent: false };
    await this.#load();
  }

  #load = inTurn(async () => {
    const answer = this.#answer;
    let fault;
    try {
      if (answer && !answer.isSent) {
        await askBriefly(`${this.#path}/answer`, answer).catch((error) =>
          refusalOf(error) ? (fault = error) : Promise.reject(error),
        );
        answer.isSent = true;
        // After a restart the teacher's page may not have put its question again yet.
        if (fault && !this.#presentation) fault = undefined;
      }
      this.#show(await askBriefly(`${this.#path}/follow`, { name: recall("name", "") }));
      if (fault) this.#board.complain(fault);
    } catch (error) {
      if (this.#presentation && !refusalOf(error)) this.#draw(this.#presentation);
      else this.#wait(messageOf(error));
    }
  });

  /** @param {string} why */
  #wait(why) {
    this.#presentation = null;
    if (this.#why.textContent !== why) this.#why.textContent = why;
    if (!this.#waiting.isConnected) fill(this.element, this.#waiting);
  }

  /** @param {FollowedPresentation | null} presentation */
  #show(presentation) {
    if (this.#signal.aborted) return;
    if (!presentation) return this.#wait(say("studies-no-presentation"));
    const [board, before, { tree, question }] = [this.#board, this.#presentation, presentation];
    const isAsked = Boolean(question && !question.is_closed);
    this.#presentation = presentation;
    if (this.#answer?.question !== question?.number) this.#answer = null;
    if (this.#answer?.isSent && isAsked && !presentation.answer) {
      this.#answer.isSent = false;
      setTimeout(this.#load, 500);
    }
    if (!before) fill(this.element, board.element);
    if (tree.pgn !== before?.tree.pgn) {
      board.show(tree, tree.moves[0]?.move ?? "");
      // The teacher's arrows replace any that were drawn here.
      board.notes.setShapes(board.node, board.node.notes.shapes ?? [], false);
    }
    if (presentation.is_flipped !== before?.is_flipped) board.flip(presentation.is_flipped);
    if (board.options.move !== isAsked) board.allow({ move: isAsked });
    if (isAsked && question?.number !== before?.question?.number) sound("notice");
    this.#draw(presentation);
  }

  /** @param {FollowedPresentation} presentation */
  #draw({ name, title, question, answer, votes }) {
    const board = this.#board;
    const unsent = this.#answer?.isSent === false && this.#answer.move;
    const own = unsent || answer?.[0];
    const side = sideName(board.node.view?.turn ?? board.tree.first);
    const yours = answer && !unsent && say("studies-your-answer", { move: inOurLetters(answer[1]) });
    const [headline, about] = !question
      ? ["", say("studies-watching")]
      : question.is_closed
        ? [say("studies-class-answers"), yours]
        : [
            yours || say("studies-ask"),
            say(unsent ? "studies-answer-waits" : yours ? "studies-may-change" : "studies-move-to-answer", { side }),
          ];
    refill(board.heading, el("span", {}, title), el("small", {}, name));
    refill(
      this.#told,
      headline && el("p", { class: "headline" }, headline),
      about && el("p", {}, about),
      question?.is_closed && voteList(votes),
    );
    board.element.classList.toggle("asked", Boolean(question && !question.is_closed && !own));
    board.overlay(
      question?.is_closed ? votesOnBoard(votes) : { arrows: own ? [{ move: own, kind: "blue", width: 1.5 }] : [] },
    );
  }
}

// Runs one screen of a lesson: plays an example, or takes the learner's moves and shows what the server says of them.

import { messageOf } from "../api.js";
import { partsOf } from "../board/squares.js";
import { sound } from "../sounds.js";
import { say } from "../words.js";
import { takeStep } from "./attempt.js";
import { celebrate } from "./celebration.js";
import { pause } from "./lesson-board.js";
import { MOST_STARS, starRow } from "./parts.js";

/** How long a picture stays: the first, one before the other side's move, and each that shows why a move is wrong. */
const [FIRST_MS, REPLY_MS, WHY_MS] = [900, 550, 1200];
/** A link that is cut without a word refuses nothing, so it is taken to be down after this long. */
const SILENCE_MS = 4000;
/** After so many wrong moves in a row, the hint button calls for attention. */
const STRUGGLING = 2;

/**
 * @typedef {object} Desk What a player works with.
 * @property {import("./lesson-board.js").LessonBoard} board
 * @property {import("./card.js").Card} card
 * @property {AbortSignal} signal Aborted when the lesson goes on to another screen.
 * @property {() => void} changed Called when the buttons may have to change.
 */

/** @param {ShownExercise} example @param {Desk} desk */
export async function playExample({ text, frames, side }, { board, card, signal }) {
  board.open(frames[0], side);
  card.ask(text, frames[0].wanted);
  await pause(FIRST_MS, signal);
  for (const [index, frame] of frames.slice(1).entries()) {
    const { next } = frames[index];
    await (next ? board.demonstrate(next, signal) : pause(REPLY_MS, signal));
    board.add(frame);
    await pause(frame.shapes.length ? WHY_MS : REPLY_MS / 2, signal);
  }
  board.putHandAway();
}

export class Player {
  /** What this try has earned, once it is solved. */
  stars = 0;
  moves = 0;
  /** Whether a step is waiting for the link to come back. */
  isWaiting = false;
  /** Whether a step is unanswered. Going to another exercise now would drop it. */
  isSending = false;
  #wrongInARow = 0;
  /** The hint for the board on show, once it has been asked for. @type {Move | null} */
  #hint = null;
  /** Touches may come faster than their answers. */
  #steps = Promise.resolve();
  /** What explains a move that left the board as it was. @type {string[] | null} */
  #marks = null;
  #isBusy = false;
  #exercise;
  #attempt;
  #desk;

  /** @param {ShownExercise} exercise @param {import("./attempt.js").Attempt} attempt @param {Desk} desk */
  constructor(exercise, attempt, desk) {
    this.#exercise = exercise;
    this.#attempt = attempt;
    this.#desk = desk;
  }

  get isStruggling() {
    return this.#wrongInARow >= STRUGGLING;
  }

  start() {
    const [{ board, card, signal }, { text, side }] = [this.#desk, this.#exercise];
    board.open(this.#exercise.frames[0], side);
    this.#inTurn(async () => {
      const resumed = this.#attempt.path.length > 0 ? await this.#send() : null;
      const [first, ...later] = (resumed ?? this.#exercise).frames;
      if (resumed) board.open(first, side);
      card.ask(text, first.wanted);
      for (const frame of later) await pause(FIRST_MS, signal).then(() => board.add(frame));
    });
  }

  /** @param {Move} move */
  play(move) {
    this.#inTurn(async () => {
      const reply = await this.#send({ move });
      await (reply.verdict === "right" || reply.verdict === "solved" ? this.#goOn(reply) : this.#showWhy(reply));
    });
  }

  /** The first press rings the piece, and the next draws its move. */
  async hint() {
    if (this.#isBusy) return;
    const [{ board, card }, isKnown] = [this.#desk, Boolean(this.#hint)];
    this.#wrongInARow = 0;
    if (!isKnown) await this.#inTurn(async () => void (this.#hint = (await this.#send("hint")).hint));
    if (!this.#hint) return;
    const { from, to } = partsOf(this.#hint);
    const hasChoice = board.frame.view.legal.some((move) => partsOf(move).from !== from);
    const kind = from === to ? "square" : isKnown || !hasChoice ? "move" : "piece";
    board.draw([kind === "move" ? `B${from}${to}` : `B${from}`]);
    card.tell("note", say(`course-hint-${kind}`, { square: from, from, to }));
  }

  /** Runs a task after those before it. No piece can be moved meanwhile. @param {() => Promise<void>} task */
  #inTurn(task) {
    const { board, card, signal, changed } = this.#desk;
    const input = this.#exercise.is_touched ? "touch" : "move";
    if (input === "move") board.allow(null);
    this.#isBusy = true;
    return (this.#steps = this.#steps.then(async () => {
      if (signal.aborted || this.stars) return;
      await task().catch((error) => signal.aborted || card.tell("wrong", messageOf(error)));
      if (signal.aborted) return;
      this.#isBusy = false;
      board.allow(this.stars ? null : input);
      if (this.#marks) board.draw(this.#marks);
      this.#marks = null;
      changed();
    }));
  }

  /** @param {ExerciseAction} [action] */
  async #send(action) {
    const { board, card, signal, changed } = this.#desk;
    const wait = (/** @type {boolean} */ isWaiting, why = "") => {
      if (isWaiting === this.isWaiting || signal.aborted) return;
      this.isWaiting = isWaiting;
      board.element.classList.toggle("unsent", isWaiting);
      if (isWaiting) card.tell("waiting", why);
      else card.clear();
      changed();
    };
    // A server that cannot store says why; one that cannot be reached says nothing.
    const waiting = (/** @type {Error} */ why) => wait(true, why.cause ? why.message : say("course-waiting"));
    const silence = setTimeout(() => wait(true, say("course-waiting")), SILENCE_MS);
    this.isSending = true;
    const reply = await takeStep(this.#attempt, action, { signal, waiting }).finally(() => {
      clearTimeout(silence);
      this.isSending = false;
      wait(false);
    });
    this.moves = reply.moves;
    return reply;
  }

  /** @param {ExerciseReply} reply */
  async #goOn({ frames: [first, ...later], stars, text }) {
    const { board, card, signal } = this.#desk;
    [this.#wrongInARow, this.#hint] = [0, null];
    board.add(first);
    card.want(first.wanted);
    for (const frame of later) await pause(REPLY_MS, signal).then(() => board.add(frame));
    if (!stars) return;
    this.stars = stars;
    const isSlow = this.moves > (this.#exercise.par ?? Infinity);
    const words = [say(`course-praise-${stars}`), text, isSlow && say("course-could-be-shorter")];
    card.tell("solved", words.filter(Boolean).join(" "), starRow(stars));
    sound("end");
    celebrate(board.element, stars / MOST_STARS);
  }

  /** @param {ExerciseReply} reply */
  async #showWhy({ verdict, frames, text }) {
    const { board, card, signal } = this.#desk;
    // A second touch on a square that has been found is no news.
    if (verdict === "refused" && this.#exercise.is_touched) return;
    this.#wrongInARow++;
    card.tell("wrong", text ?? "");
    if (frames[0].view.position === board.frame.view.position) {
      this.#marks = frames[0].shapes;
      return;
    }
    for (const frame of frames) {
      board.add(frame);
      await pause(WHY_MS, signal);
    }
    board.takeBack(frames.length);
  }
}

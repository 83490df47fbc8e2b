// The page's side of a table: getting a seat, sending moves, and what is known of the game. It draws nothing.

import { keepGames, keepSeat, keepTable, recall, tokenFor } from "../memory.js";
import { language, say } from "../words.js";

/** How long a move may be unanswered before the player is told. */
const SLOW_MS = 800;

/**
 * @typedef {object} Listener
 * @property {(state: State, before: State | null) => void} updated The server has sent a state.
 * @property {() => void} changed Something else about the table has changed.
 * @property {(message: string, error: ErrorCode) => void} closed The table cannot be shown.
 */

export class Table {
  /** @type {State | null} */
  state = null;
  /** From the loss of the link until the table has been heard again. */
  isStale = true;
  /** Why the last request was refused, until something else is done. */
  fault = "";
  /** Whether the next move claims a draw. */
  claimsWithMove = false;
  /** A move that the server has not answered. @type {{request: HostRequest, from: State, isSlow: boolean} | null} */
  pending = null;
  /** How to come to the table when the link comes up, if not with a seat that is already ours. @type {HostRequest | null} */
  #entrance = null;
  #heardAt = 0;
  #link;
  #listener;

  /** @param {import("../router.js").Visit} visit @param {string} code @param {Listener} listener */
  constructor({ link, signal }, code, listener) {
    this.code = code;
    this.#link = link;
    this.#listener = listener;
    signal.addEventListener("abort", () => {
      this.pending = null;
      link.send({ type: "leave" });
    });
  }

  /** @param {Update} update */
  hear(update) {
    if (update.type === "welcome") this.enter();
    else if (update.type === "state" && update.code === this.code) this.#update(update);
    else if (update.type === "error") this.#refused(update.error, update.message);
    else if (update.type === "left" && this.state) this.#lose().enter();
    else if (update.type === "lost") this.#lose();
  }

  /** Takes our seat, or else watches. The owner too only watches, until they choose to take over. */
  enter() {
    const [code, token] = [this.code, tokenFor(this.code)];
    this.#link.send(this.#entrance ?? (token ? { type: "resume", code, token } : { type: "watch", code }));
  }

  /** The token is kept before it is sent, so a cut at any moment leaves a way back to the seat. */
  join() {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    const token = tokenFor(this.code) ?? bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    keepSeat(this.code, token);
    this.send((this.#entrance = { type: "join", code: this.code, name: recall("name", ""), token }));
  }

  takeOver() {
    this.send((this.#entrance = { type: "open", code: this.code }));
  }

  /** Sends a request that must be answered soon. @param {HostRequest} request */
  send(request) {
    this.#link.send(request);
    this.#link.probe();
    this.clearFault();
  }

  /** @param {string} move Coordinates, or anything typed. */
  move(move) {
    const from = this.state;
    if (!from || this.pending) return;
    /** @type {HostRequest} */
    const request = this.claimsWithMove
      ? { type: "claim-draw", move, letters: language }
      : { type: "move", move, letters: language, version: from.version };
    const pending = (this.pending = { request, from, isSlow: false });
    this.#link.send(request);
    this.clearFault();
    setTimeout(() => {
      if (this.pending !== pending) return;
      this.pending.isSlow = true;
      this.#link.probe();
      this.#listener.changed();
    }, SLOW_MS);
  }

  /** @param {boolean} claims */
  claimWithMove(claims) {
    this.claimsWithMove = claims;
    this.fault = "";
    this.#listener.changed();
  }

  clearFault() {
    if (!this.fault) return;
    this.fault = "";
    this.#listener.changed();
  }

  /** In milliseconds. @param {Side} side */
  timeLeft(side) {
    const { clock, clock_running, turn } = this.state ?? {};
    return clock && clock[side] - (clock_running && side === turn ? performance.now() - this.#heardAt : 0);
  }

  #lose() {
    this.isStale = true;
    this.#listener.changed();
    return this;
  }

  /** @param {State} state */
  #update(state) {
    const [before, wasStale, pending] = [this.state, this.isStale, this.pending];
    const hasMoved = state.id !== before?.id || state.version !== before.version || state.status !== before.status;
    [this.state, this.#heardAt, this.isStale] = [state, performance.now(), false];
    if (hasMoved) [this.fault, this.claimsWithMove, this.pending] = ["", false, null];
    if (pending && wasStale) {
      // A move that a cut swallowed is sent again, but only to the board that it was made on.
      const wasPlayed = state.id === pending.from.id && state.ply > pending.from.ply;
      if (!hasMoved) this.#link.send(pending.request);
      else if (!wasPlayed) this.fault = say("web-move-not-played");
    }
    if (state.seats.length && this.#entrance?.type === "join") this.#entrance = null;
    const isOurs = tokenFor(this.code) || (state.status !== "waiting" && !this.#link.welcome?.owner);
    if (isOurs && (state.id !== before?.id || before.status === "waiting")) keepGames([state.key]);
    if (state.seats.length && tokenFor(this.code)) keepTable(state, state.seats);
    this.#listener.updated(state, before);
  }

  /** @param {ErrorCode} error @param {string} message */
  #refused(error, message) {
    // The banner tells of the first, and the second is advice that nobody is waiting for.
    if (error === "shutting-down" || error === "advice-outdated") return;
    // A move that was sent again had arrived after all.
    if (error === "stale" && !this.pending) return;
    this.pending = null;
    const isSeatRefused =
      error === "wrong-token" || (this.#entrance && error !== "not-saved" && !this.state?.seats.length);
    if (isSeatRefused) {
      this.#entrance = null;
      keepSeat(this.code, null);
      if (this.isStale) return this.enter();
    }
    if (this.isStale) {
      const wasCancelled = error === "no-such-table" && this.state;
      return this.#listener.closed(wasCancelled ? say("web-table-cancelled") : message, error);
    }
    this.fault = message;
    this.#listener.changed();
  }
}

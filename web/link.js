// The WebSocket to the server. It notices its own loss, and comes back by itself.

import { keepSeat, recall } from "./memory.js";
import { every } from "./router.js";
import { language } from "./words.js";

/** How long the server may be quiet before it is asked, and then how long it has to answer. */
const PATIENCE_MS = 5000;
/** How long it has to answer when someone is waiting. */
const PROBE_MS = 3000;
const LONGEST_PAUSE_MS = 2000;

export class Link {
  /** The server's greeting, while the link is up. @type {Extract<Update, {type: "welcome"}> | null} */
  welcome = null;
  /** @type {WebSocket | null} */
  #socket = null;
  #heardAt = 0;
  /** When the server was asked something that it has not answered. @type {number | null} */
  #askedAt = null;
  #failures = 0;
  #closing = new AbortController();
  #hear;

  /** @param {(update: Update) => void} hear */
  constructor(hear) {
    this.#hear = hear;
    this.#connect();
    const { signal } = this.#closing;
    every(signal, 500, () => this.#watch());
    // After a sleep the board may be stale.
    document.addEventListener("visibilitychange", () => document.hidden || this.probe(), { signal });
  }

  /** Ends the link for good. */
  close() {
    this.#closing.abort();
    this.#hangUp();
  }

  /** Finds out quickly whether the link is still there. */
  probe() {
    if (!this.welcome) return;
    this.#askedAt = Math.min(this.#askedAt ?? Infinity, Date.now() - PATIENCE_MS + PROBE_MS);
    this.send({ type: "ping" });
  }

  /** Nothing is queued: what was asked of a board that has gone stale should not be done later. @param {HostRequest} request */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  /** Each greeting is answered by a `welcome`, on which a screen asks for what it shows. */
  greet() {
    this.welcome = null;
    this.send({ type: "hello", lang: language, person: true, secret: recall("secret", null) });
  }

  #connect() {
    if (this.#closing.signal.aborted) return;
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#askedAt = Date.now();
    socket.onopen = () => this.greet();
    socket.onclose = () => this.#lose();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
  }

  /** @param {Update} update */
  #receive(update) {
    this.#heardAt = Date.now();
    this.#askedAt = null;
    if (update.type === "seat") keepSeat(update.code, update.token);
    if (update.type === "welcome") {
      this.welcome = update;
      this.#failures = 0;
    }
    this.#hear(update);
  }

  /** A phone that slept, or a network that vanished, closes nothing: only silence shows it. */
  #watch() {
    if (!this.#socket) return;
    if (this.#askedAt !== null) {
      if (Date.now() - this.#askedAt > PATIENCE_MS) this.#lose();
    } else if (Date.now() - this.#heardAt > PATIENCE_MS) {
      this.#askedAt = Date.now();
      this.send({ type: "ping" });
    }
  }

  #hangUp() {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = this.welcome = null;
  }

  #lose() {
    this.#hangUp();
    this.#hear({ type: "lost" });
    // Spread out, so that a whole class does not come back in the same instant.
    const pause = Math.min(LONGEST_PAUSE_MS, 200 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    setTimeout(() => this.#connect(), pause);
  }
}

// A table: playing, waiting for a friend, or watching.

import { ask } from "../api.js";
import { Mover, NO_TURN } from "../board/mover.js";
import { announce, el, fill, refill } from "../dom.js";
import { keepGames, keepSeat, recall, tokenFor } from "../memory.js";
import { SIDES } from "../names.js";
import { openDialog } from "../parts/dialog.js";
import { nameField } from "../parts/fields.js";
import { keepingTools, menuItem, openGameMenu } from "../parts/game-menu.js";
import { GameView } from "../parts/game-view.js";
import { tool } from "../parts/icons.js";
import { invitation } from "../parts/invitation.js";
import { every, setTitle } from "../router.js";
import { soundOfChange } from "../sounds.js";
import { language, say } from "../words.js";
import { notFound } from "./not-found.js";
import { Advice } from "./table-advice.js";
import { confirmDraw, confirmResignation, heading, headline, prompts } from "./table-panel.js";

export class TableScreen {
  element = el("div");
  #headline = el("p", { class: "headline" });
  #news = el("p", { class: "news" });
  #prompts = el("div");
  #tools = el("div", { class: "tools" });
  #waiting = el("div", { class: "waiting" });
  #typed = el("input", {
    name: "move",
    "aria-label": say("web-type-a-move"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  #typing = el("form", { class: "typing" }, this.#typed);
  /** @type {State | null} */
  #state = null;
  #heardAt = 0;
  /** From the loss of the link until the table has been heard again. */
  #isStale = true;
  #hasTriedAsOwner = false;
  #claimsWithMove = false;
  #link;
  #code;
  #game;
  #mover;
  #advice;

  /** @param {import("../router.js").Visit} visit @param {string} code */
  constructor({ link, signal }, code) {
    this.#link = link;
    this.#code = code;
    this.#game = new GameView(
      { look: (ply) => link.send({ type: "look", ply }), shown: () => this.#shown(), isLive: true },
      signal,
    );
    this.#mover = new Mover(this.#game.board, {
      move: (move) => this.#move(move),
      stuck: (square) => link.send({ type: "select", square }),
    });
    this.#advice = new Advice(this.#game, link);
    this.#game.status.append(this.#headline, this.#news, this.#waiting, this.#prompts);
    this.#game.actions.append(this.#advice.element, this.#tools, this.#typing);
    this.element.append(this.#game.element);
    this.#typing.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#typed.value.trim()) this.#move(this.#typed.value);
      this.#typed.select();
    });
    every(signal, 100, () => this.#tick());
    signal.addEventListener("abort", () => link.send({ type: "leave" }));
  }

  /** @param {Update} update */
  hear(update) {
    if (update.type === "state" && update.code !== this.#code) return;
    this.#advice.hear(update);
    if (update.type === "welcome") this.#enter();
    else if (update.type === "state") this.#update(update);
    else if (update.type === "view") this.#game.receive(update);
    else if (update.type === "error") this.#refused(update.error, update.message);
    else if (update.type === "lost") {
      this.#isStale = true;
      this.#game.redraw();
    }
  }

  #enter() {
    const [code, token] = [this.#code, tokenFor(this.#code)];
    this.#hasTriedAsOwner = false;
    this.#link.send(token ? { type: "resume", code, token } : { type: "watch", code });
  }

  /** @param {string} error @param {string} message */
  #refused(error, message) {
    // The banner tells of the first, and the second is advice that nobody is waiting for.
    if (error === "shutting-down" || error === "advice-outdated") return;
    if (error === "wrong-token") {
      keepSeat(this.#code, null);
      return this.#enter();
    }
    if (error === "no-such-table") this.#tryArena();
    if (this.#isStale)
      return fill(
        this.element,
        notFound(message, () => this.#enter()),
      );
    this.#tell(message, true);
    this.#game.redraw();
  }

  /** A tournament's code looks like a table's. */
  async #tryArena() {
    const { exists } = await ask(`arena/${this.#code}`).catch(() => ({}));
    if (exists && this.element.isConnected) location.replace(`#arena/${this.#code}`);
  }

  /** @param {string} text */
  #tell(text, isFault = false) {
    this.#news.textContent = text;
    this.#news.classList.toggle("fault", isFault);
    announce(text);
  }

  /** @param {string} move */
  #move(move) {
    const type = this.#claimsWithMove ? "claim-draw" : "move";
    this.#claimsWithMove = false;
    this.#link.send({ type, move, version: this.#state?.version, letters: language });
  }

  /** @param {State} state */
  #update(state) {
    const before = this.#state;
    const isSameGame = before?.id === state.id;
    [this.#state, this.#heardAt, this.#isStale] = [state, performance.now(), false];
    if (!this.#game.element.isConnected) fill(this.element, this.#game.element);
    const isOurs = state.seats.length > 0 || state.status !== "waiting";
    if (isOurs && (!isSameGame || before.status === "waiting")) keepGames([state.key]);
    if (String(state.seats) !== String(before?.seats)) {
      this.#game.isFlipped = state.seats.length === 1 && state.seats[0] === SIDES[state.game][1];
    }
    // Only the one reply that a premove was waiting for may set it off.
    if (!isSameGame || state.ply - before.ply !== state.version - before.version) this.#mover.cancel();
    if (state.version !== before?.version && state.last && this.#wasOurs(state)) this.#typed.value = "";
    if (state.news.length || !isSameGame) this.#tell(state.news.join(" "));
    if (state.ending) this.#news.textContent = state.ending;
    if (before) soundOfChange(before, state);
    if (state.status !== before?.status || String(state.seats) !== String(before.seats)) this.#showWaiting(state);
    this.#showPanel(state);
    const moves = (state.notation.match(/\S+/g) ?? []).map((notation) => ({ notation }));
    this.#game.followsLatestMove = state.seats.length !== 1;
    this.#game.update(state, moves, state, !state.seats.length);
    this.#tick();

    // The owner may take up a game that was begun elsewhere, as in the terminal.
    if (!state.seats.length && state.status === "playing" && this.#link.welcome?.owner && !this.#hasTriedAsOwner) {
      this.#hasTriedAsOwner = true;
      this.#link.send({ type: "open", code: this.#code });
    }
  }

  /** Whether the last move was made from this screen. @param {State} state */
  #wasOurs(state) {
    return state.seats.some((side) => side !== state.turn);
  }

  /** @param {State} state */
  #showWaiting(state) {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#link.send({ type: "join", code: this.#code, name: recall("name", "") });
    };
    const join = el("button", { class: "primary large", name: "join" }, say("web-take-seat"));
    if (state.status !== "waiting") fill(this.#waiting);
    else if (state.seats.length)
      fill(this.#waiting, el("p", { class: "faint" }, say("web-invite-how")), invitation(this.#code));
    else fill(this.#waiting, el("form", { class: "fields", onsubmit }, nameField(say("web-your-name"), "name"), join));
  }

  /** @param {State} state */
  #showPanel(state) {
    const send = (/** @type {object} */ request) => this.#link.send(request);
    const allows = (/** @type {string} */ action) => state.actions.includes(action);
    /** @type {(type: string, picture: import("../parts/icons.js").Icon) => HTMLElement} */
    const asking = (type, picture) => tool(type, picture, () => send({ type }), allows(type));
    const isPlaying = state.status === "playing" && state.seats.length > 0;
    const hasComputer = Object.values(state.players).some((player) => player?.computer);
    const hasHints = state.seats.length > 1 || hasComputer;
    const offerDraw = () => (hasComputer ? confirmDraw(send) : send({ type: "offer-draw" }));
    this.#game.element.dataset.status = state.status;
    this.#headline.textContent = headline(state);
    setTitle(headline(state));
    fill(this.#game.heading, ...heading(state));
    refill(this.#prompts, ...prompts(state, send));
    refill(
      this.#tools,
      isPlaying && asking("offer-takeback", "undo"),
      isPlaying && tool("offer-draw", "draw", offerDraw, allows("offer-draw")),
      isPlaying && tool("resign", "flag", () => this.#state && confirmResignation(this.#state, send)),
      isPlaying && (hasHints || allows("hint")) && asking("hint", "hint"),
      ...(isPlaying ? [] : keepingTools(state, this.#game)),
      tool("more", "more", () => this.#openMenu()),
    );
    this.#typing.hidden = !isPlaying;
    this.#typed.placeholder = say("web-type-example", { game: state.game });
  }

  #openMenu() {
    const [state, view] = [this.#state, this.#game.view];
    if (!state || !view) return;
    const claim = () => {
      this.#claimsWithMove = true;
      this.#tell(say("web-claim-armed"));
    };
    openGameMenu(
      state,
      view,
      menuItem("web-share", () => openDialog(say("web-share"), invitation(this.#code))),
      state.actions.includes("move") && !state.claim && menuItem("web-claim-with-move", claim),
    );
  }

  /** Says what may be done with the board that has just been drawn. */
  #shown() {
    const state = this.#state;
    this.#game.element.classList.toggle("stale", this.#isStale);
    this.#game.element.classList.toggle("in-the-past", !this.#game.isAtEnd);
    this.#game.element.inert = this.#isStale;
    this.#advice.draw();
    if (this.#isStale || state?.status !== "playing" || !this.#game.isAtEnd) this.#mover.allow(NO_TURN);
    else if (state.actions.includes("move")) this.#mover.allow({ ...state, side: state.turn });
    else this.#mover.allow({ side: state.seats[0] ?? null, legal: null, conversions: {} });
  }

  #tick() {
    const state = this.#state;
    if (!state || this.#isStale) return;
    const spent = state.clock_running ? performance.now() - this.#heardAt : 0;
    this.#game.showClocks((side) => state.clock && state.clock[side] - (side === state.turn ? spent : 0));
  }
}

// Keeps the server's copy of the teacher's board the same as hers, and hears how the class stands.

import { every } from "../router.js";
import { askBriefly, inTurn } from "./common.js";

/** It keeps the presentation on, and notices pupils who have left. */
const EVERY_MS = 5000;

export class Broadcast {
  /** @type {Attendance | null} */
  attendance = null;
  isBehind = false;
  /** @type {Presented | null} */
  #board = null;
  /** The last board that the server took, as JSON. */
  #sent = "";
  #isOver = false;
  #path;
  #changed;

  /** @param {string} study @param {AbortSignal} signal @param {() => void} changed */
  constructor(study, signal, changed) {
    this.#path = `presentations/${study}`;
    this.#changed = changed;
    every(signal, EVERY_MS, () => this.sync());
  }

  /** Where the presentation is, if it is on already. @returns {Promise<Attendance | null>} */
  resume() {
    return askBriefly(this.#path);
  }

  /** @param {Presented} board */
  show(board) {
    this.#board = board;
    if (JSON.stringify(board) !== this.#sent) this.sync();
  }

  /** Boards go one at a time, and those that were overtaken meanwhile never do. */
  sync = inTurn(async () => {
    if (this.#isOver || !this.#board) return;
    try {
      const known = JSON.stringify(this.#board) === this.#sent && (await this.resume());
      const board = this.#board;
      this.attendance = known || (await askBriefly(this.#path, board));
      if (!known) this.#sent = JSON.stringify(board);
      this.isBehind = false;
    } catch {
      [this.#sent, this.isBehind] = ["", true];
    }
    this.#changed();
  });

  /** If the server cannot be told, the presentation lapses by itself. */
  async end() {
    this.#isOver = true;
    await this.sync();
    await askBriefly(`${this.#path}/end`, {}).catch(() => {});
  }
}

// Asks for a new table, and goes to it.

import { recall } from "../memory.js";
import { go } from "../router.js";
import { say } from "../words.js";

/** The computer players that know every game. */
export const LEVELS = ["random", "1", "2", "3", "4", "5", "6", "7", "8"];
export const DEFAULT_LEVEL = "2";

/** The level that this browser last chose, if it plays every game. */
export function usualLevel() {
  const { level } = recall("choices", { level: "" });
  return LEVELS.includes(level) ? level : DEFAULT_LEVEL;
}

export class Starter {
  /** @type {Create | null} */
  #asked = null;
  #link;
  #refused;

  /** @param {import("../link.js").Link} link @param {(message: string) => void} refused */
  constructor(link, refused) {
    this.#link = link;
    this.#refused = refused;
  }

  /** Does nothing while an earlier request is unanswered. Waits for the link if it is still coming up. @param {Create} create */
  start(create) {
    if (this.#asked) return;
    this.#asked = create;
    if (this.#link.welcome) this.hear(this.#link.welcome);
  }

  /** @param {Update} update */
  hear(update) {
    if (!this.#asked) return;
    if (update.type === "welcome") {
      this.#link.send({ type: "create", ...this.#asked });
      this.#link.probe();
    } else if (update.type === "seat") go(update.code);
    else if (update.type === "error" || update.type === "lost") {
      this.#asked = null;
      this.#refused(update.type === "error" ? update.message : say("web-no-answer"));
    }
  }
}

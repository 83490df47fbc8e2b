// Sends a file of puzzles, which the server reads as it comes.

import { ask, messageOf } from "../api.js";
import { say } from "../words.js";

/** It goes on while other screens are shown. */
export class Upload {
  /** @type {PuzzleImport | null} */
  outcome = null;
  #stopping = new AbortController();

  /** @param {File} file @param {Record<string, string>} filters */
  constructor(file, filters) {
    const { signal } = this.#stopping;
    const warn = (/** @type {Event} */ event) => event.preventDefault();
    const failure = (/** @type {unknown} */ error) => ({
      summary: signal.aborted ? say("solving-import-stopped") : messageOf(error),
      taken: 0,
      problems: [],
    });
    this.file = file;
    addEventListener("beforeunload", warn);
    this.ended = ask(`puzzles/import?${new URLSearchParams({ ...filters, name: file.name })}`, file, signal)
      .catch(failure)
      .then((outcome) => {
        this.outcome = outcome;
        removeEventListener("beforeunload", warn);
      });
  }

  hangUp() {
    this.#stopping.abort();
  }
}

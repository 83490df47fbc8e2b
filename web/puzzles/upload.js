// Sends a file of puzzles. The server reads it as it comes, so what has been sent is how far the import has got.

import { recall } from "../memory.js";
import { language, say } from "../words.js";

/** It goes on while other screens are shown. */
export class Upload {
  /** From 0 to 1. */
  sent = 0;
  /** @type {PuzzleImport | null} */
  outcome = null;
  /** `fetch` tells nothing of an upload's progress. */
  #request = new XMLHttpRequest();

  /** @param {File} file @param {Record<string, string>} filters */
  constructor(file, filters) {
    const request = this.#request;
    const warn = (/** @type {Event} */ event) => event.preventDefault();
    const failed = (/** @type {string} */ summary) => ({ summary, taken: 0, problems: [] });
    this.name = file.name;
    request.open("POST", `page/puzzles/import?${new URLSearchParams({ ...filters, name: file.name, lang: language })}`);
    request.setRequestHeader("Authorization", `Bearer ${recall("secret", "")}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => (this.sent = loaded / (total || 1));
    addEventListener("beforeunload", warn);
    this.ended = new Promise((resolve) => (request.onloadend = resolve)).then(() => {
      const { status, response } = request;
      removeEventListener("beforeunload", warn);
      this.outcome = status === 200 ? response : failed(response?.message ?? say("solving-import-stopped"));
    });
    request.send(file);
  }

  stop() {
    this.#request.abort();
  }
}

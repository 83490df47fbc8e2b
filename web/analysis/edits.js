// Sends edits to a source one after another, and remembers how to undo them.

/**
 * @typedef {object} Source Where a tree lives.
 * @property {(edit: Edit) => Promise<Edited>} edit Refuses by throwing an error whose message is ready to show.
 *
 * @typedef {{pgn: string, path: string}} Snapshot
 */

const MOST_UNDOS = 100;

export class Edits {
  /** @type {Snapshot[]} */
  past = [];
  /** @type {Snapshot[]} */
  future = [];
  /** Resolves when every edit so far has been answered. @type {Promise<unknown>} */
  settled = Promise.resolve();
  /** The node whose comment was the last edit. It is saved as it is typed, and undone as a whole. @type {string | null} */
  #commented = null;
  #source;
  #now;

  /** @param {Source} source @param {() => Snapshot} now */
  constructor(source, now) {
    this.#source = source;
    this.#now = now;
  }

  forget() {
    [this.past, this.future, this.#commented] = [[], [], null];
  }

  /** @param {Edit} edit @param {(edited: Edited) => void} show */
  apply(edit, show) {
    return this.#inTurn(async () => {
      const [before, commented] = [this.#now(), edit.type === "comment" ? edit.path : null];
      const edited = await this.#source.edit(edit);
      if (edited.tree.pgn !== before.pgn) {
        if (commented === null || commented !== this.#commented) this.past = [...this.past, before].slice(-MOST_UNDOS);
        [this.future, this.#commented] = [[], commented];
      }
      show(edited);
    });
  }

  /** Undoes or redoes. @param {"past" | "future"} towards @param {(edited: Edited) => void} show */
  travel(towards, show) {
    return this.#inTurn(async () => {
      const [before, [wanted]] = [this.#now(), this[towards].slice(-1)];
      if (!wanted) return;
      const { tree } = await this.#source.edit({ type: "restore", pgn: wanted.pgn });
      this[towards].pop();
      this[towards === "past" ? "future" : "past"].push(before);
      this.#commented = null;
      show({ tree, path: wanted.path });
    });
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    const done = this.settled.then(task);
    this.settled = done.catch(() => {});
    return done;
  }
}

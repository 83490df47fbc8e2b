// Which moves a review shows: the game's own, or a branch that leaves it.

import { ask } from "../api.js";

/** @typedef {{ply: number, moves: string[]}} Place The game's first plies, and then other moves. */

export class Explorer {
  /** The moves being tried. @type {Place | null} */
  branch = null;
  /** The mark of each of the game's moves, by its ply. @type {Map<number, string>} */
  #marks = new Map();
  #game;
  #saved;
  #latest;

  /** @param {import("../parts/game-view.js").GameView} game @param {SavedGame} saved @param {View} latest */
  constructor(game, saved, latest) {
    this.#game = game;
    this.#saved = saved;
    this.#latest = latest;
  }

  /** Where the board on show is. */
  get place() {
    return this.#placeAt(this.#game.view?.ply ?? 0);
  }

  get entries() {
    return this.#saved.moves.map(({ notation }, index) => ({ notation, mark: this.#marks.get(index + 1) }));
  }

  /** @param {ReviewedMove[]} moves */
  mark(moves) {
    this.#marks = new Map(moves.map(({ ply, mark }) => [ply, mark]));
    if (!this.branch) this.#game.update(this.#saved, this.entries, this.#latest);
  }

  /** @param {number} ply */
  async look(ply) {
    const [branch, place] = [this.branch, this.#placeAt(ply)];
    const view = place.moves.length
      ? (await this.follow(place)).view
      : await ask(`games/${this.#saved.key}/views/${ply}`);
    if (branch === this.branch) this.#game.receive(view);
  }

  /** @param {Place} place @returns {Promise<Branch>} */
  async follow(place) {
    const answer = await ask(`games/${this.#saved.key}/branch`, place);
    if (answer.fault) throw new Error(answer.fault);
    return answer;
  }

  /** Plays moves from a place, and shows the board after so many of them. @param {Place} from @param {string[]} more */
  async play(from, more, shown = more.length) {
    const [moves, wanted] = [[...from.moves, ...more], from.ply + from.moves.length + shown];
    const parting = moves.findIndex((move, index) => move !== this.#saved.moves[from.ply + index]?.move);
    if (parting < 0) return this.leave(wanted);
    const [branch, before] = [{ ply: from.ply + parting, moves: moves.slice(parting) }, this.#game.view];
    const stops = [branch, ...(shown < more.length ? [{ ...from, moves: moves.slice(0, wanted - from.ply) }] : [])];
    const answers = await Promise.all(stops.map((stop) => this.follow(stop)));
    if (this.#game.view !== before) return;
    const shared = Math.min(branch.ply, this.branch?.ply ?? Infinity);
    const tried = answers[0].notation.map((notation) => ({ notation, isTried: true }));
    this.branch = branch;
    this.#game.switchTo(
      { ...this.#saved, result: answers[0].result },
      [...this.entries.slice(0, branch.ply), ...tried],
      shared,
      answers.map(({ view }) => view),
    );
    this.#game.goTo(wanted);
  }

  /** Goes to a ply of the game itself: by default, where the branch left it. */
  leave(ply = this.branch?.ply ?? this.place.ply) {
    const branch = this.branch;
    this.branch = null;
    if (branch) this.#game.switchTo(this.#saved, this.entries, branch.ply, [this.#latest]);
    this.#game.goTo(ply);
  }

  /** @param {number} ply @returns {Place} */
  #placeAt(ply) {
    const branch = this.branch;
    return branch && ply > branch.ply
      ? { ...branch, moves: branch.moves.slice(0, ply - branch.ply) }
      : { ply, moves: [] };
  }
}

// A game as a tree of moves. A table has one line; a saved game has its variations, and the moves tried in it.

export class MoveNode {
  static #count = 0;
  id = MoveNode.#count++;
  /** The main continuation comes first. @type {MoveNode[]} */
  children = [];
  /** Follows the move on the scoresheet, as in `??`. */
  mark = "";
  comment = "";
  /** The milliseconds that the player had left. @type {number | null} */
  clock = null;
  /** Whether the move was only tried here, and is no part of the record. */
  isTried = false;
  /** The board after the move, once it has been fetched. @type {NarratedView | null} */
  view = null;

  /**
   * With no arguments, the start of a game.
   * @param {MoveNode | null} parent @param {Move | null} move `null` is a null move. @param {string} notation
   */
  constructor(parent = null, move = null, notation = "") {
    this.parent = parent;
    this.move = move;
    this.notation = notation;
    /** @type {number} */
    this.ply = parent ? parent.ply + 1 : 0;
    parent?.children.push(this);
  }

  /** @param {Move | null} move */
  child(move) {
    return this.children.find((child) => child.move === move);
  }

  /** The next node of this line. A move that was only tried never continues the record. @returns {MoveNode | undefined} */
  get next() {
    const [first] = this.children;
    return first?.isTried && !this.isTried ? undefined : first;
  }

  /** This node and the rest of its line. */
  get line() {
    /** @type {MoveNode[]} */
    const line = [this];
    for (let node = this.next; node; node = node.next) line.push(node);
    return line;
  }

  get end() {
    return /** @type {MoveNode} */ (this.line.at(-1));
  }

  /** The nodes from the start of the game to this one. */
  get path() {
    /** @type {MoveNode[]} */
    const path = [this];
    for (let node = this.parent; node; node = node.parent) path.push(node);
    return path.reverse();
  }

  /** The last node of the main line on the way here: this one, unless it is in a variation. @returns {MoveNode} */
  get fork() {
    return this.path.find((node, ply, path) => node.next !== path[ply + 1]) ?? this;
  }

  /** Makes these moves the only line from here, and returns its end. Nodes that stay keep their boards. @param {Move[]} moves @param {string[]} notation */
  setLine(moves, notation) {
    /** @type {MoveNode} */
    let node = this;
    for (const [index, move] of moves.entries()) {
      if (node.next?.move !== move) node.children = [];
      node = node.next ?? new MoveNode(node, move, notation[index]);
    }
    node.children = [];
    return node;
  }
}

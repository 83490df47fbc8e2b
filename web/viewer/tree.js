// A game as a tree of moves. A table has one line; an analysis has variations and notes.

export class MoveNode {
  static #count = 0;
  id = MoveNode.#count++;
  /** The main continuation comes first. @type {MoveNode[]} */
  children = [];
  /** Follow the move on the scoresheet: its own sign, as in `??`, and then any others, as in `±`. */
  mark = "";
  signs = "";
  /** @type {Notes} */
  notes = {};
  /** What stands on each square that the move changes. @type {TreeMove["changes"]} */
  changes = {};
  /** @type {Square | null} */
  check = null;
  /** Whether the move was only tried here, and is no part of the record. */
  isTried = false;
  /** Whether the move was really played, so that it cannot be deleted. */
  isPlayed = false;
  /** Whether a game ended here, so that whatever follows is a variation. */
  isLast = false;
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

  /** The next node of this line. @returns {MoveNode | undefined} */
  get next() {
    return this.isLast ? undefined : this.children[0];
  }

  /** This node and the rest of its line. */
  get line() {
    /** @type {MoveNode[]} */
    const line = [this];
    for (let node = this.next; node; node = node.next) line.push(node);
    return line;
  }

  get end() {
    return /** @type {MoveNode} */ (this.line.pop());
  }

  /** The nodes from the start of the game to this one. */
  get path() {
    /** @type {MoveNode[]} */
    const path = [this];
    for (let node = this.parent; node; node = node.parent) path.push(node);
    return path.reverse();
  }

  /** The moves that lead here, as the server names a node: `e2e4 -- d2d4*2`. */
  get address() {
    const step = (/** @type {MoveNode} */ node) => {
      const repeat = node.parent?.children.filter(({ move }) => move === node.move).indexOf(node) ?? 0;
      return (node.move ?? "--") + (repeat > 0 ? `*${repeat + 1}` : "");
    };
    return this.path.slice(1).map(step).join(" ");
  }

  /** The node at an address, or the last one on the way that is still there. @param {string} address */
  find(address) {
    /** @type {MoveNode} */
    let node = this;
    for (const [move, count = 1] of address.split(" ").map((step) => step.split("*"))) {
      const next = node.children.filter((child) => (child.move ?? "--") === move)[Number(count) - 1];
      if (!next) break;
      node = next;
    }
    return node;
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

// A saved game as a viewer's source: its tree, its boards, and other moves to try in it.

import { ask, messageOf } from "../api.js";
import { el, fill } from "../dom.js";
import { keepGames } from "../memory.js";
import { playerName, sidesOf, variantName } from "../names.js";
import { setTitle } from "../router.js";
import { notFound } from "../screens/not-found.js";
import { say } from "../words.js";
import { MoveNode } from "./tree.js";

/** PGN's first numeric annotation glyphs. */
const MARKS = ["", "!", "?", "!!", "??", "!?", "?!"];

export class Saved {
  root = new MoveNode();

  /** @param {SavedGame} game */
  constructor(game) {
    this.game = game;
    this.root.comment = game.comment;
    const latest = [this.root];
    for (const { ply, move, notation, nags, comment, clock } of game.moves) {
      const mark = nags.map((nag) => MARKS[nag]).find(Boolean) ?? "";
      latest[ply] = Object.assign(new MoveNode(latest[ply - 1], move, notation), { mark, comment, clock });
    }
  }

  /** Two people are still playing it over the network, so it gets no advice. */
  get isLive() {
    return this.game.networked && !this.game.result;
  }

  /** The code of the tournament that the game belongs to. */
  get arena() {
    return /^arena-(\w+)-/.exec(this.game.key)?.[1];
  }

  get heading() {
    const { game, arena } = this;
    const about = [game.tags.Event, game.tags.Date].filter((tag) => tag && !tag.startsWith("?")).join(" · ");
    const below = arena ? el("a", { class: "link", href: `#arena/${arena}` }, say("web-arena-back")) : about;
    return [variantName(game), el("small", {}, below)];
  }

  /** @param {MoveNode} node @returns {Promise<NarratedView>} */
  async viewOf(node) {
    return node.fork === node ? ask(`games/${this.game.key}/views/${node.ply}`) : (await this.follow(node)).view;
  }

  /** Where a node leads with some more moves. Throws the reason if one is illegal. @param {MoveNode} node @param {Move[]} more */
  async follow(node, more = []) {
    /** @type {Followed} */
    const answer = await ask(`games/${this.game.key}/branch`, branchTo(node, more));
    if ("fault" in answer) throw new Error(answer.fault);
    return answer;
  }

  /** Adds moves to the tree where it lacks them, and returns the node of each. @param {MoveNode} from @param {Move[]} moves */
  async tryMoves(from, moves) {
    const nodes = [from];
    /** @type {Reached | undefined} */
    let reached;
    for (const [index, move] of moves.entries()) {
      if (!nodes[index].child(move)) reached ??= await this.follow(from, moves);
      const notation = reached?.notation.at(index - moves.length);
      nodes.push(
        nodes[index].child(move) ?? Object.assign(new MoveNode(nodes[index], move, notation), { isTried: true }),
      );
    }
    if (reached) nodes[moves.length].view = reached.view;
    return nodes.slice(1);
  }
}

/** A node as the server names it. @param {MoveNode} node @param {Move[]} more @returns {Branch} */
export function branchTo(node, more = []) {
  const { ply } = node.fork;
  return { ply, moves: [...node.path.slice(ply + 1).map(({ move }) => move), ...more] };
}

/** The clocks after the move on show. @param {import("./viewer.js").Viewer} viewer */
export function showSavedClocks(viewer) {
  const { node, view } = viewer;
  viewer.showClocks((side) => {
    // Before a side's first move, its clock after that move stands in.
    if (side !== view?.turn) return node.parent ? node.clock : node.next?.next?.clock;
    return node.ply > 1 ? node.parent?.clock : node.next?.clock;
  });
}

/**
 * A screen that fetches a saved game first, and says why if it cannot.
 * @param {import("../router.js").Visit} visit @param {string} key
 * @param {(saved: Saved) => import("../router.js").Page & {begin: () => void}} build May throw a reason to refuse.
 * @returns {import("../router.js").Page}
 */
export function savedScreen({ link, signal }, key, build) {
  const element = el("div");
  /** @type {ReturnType<typeof build> | undefined} */
  let page;
  const load = async () => {
    try {
      const saved = new Saved(await ask(`games/${key}`, undefined, signal));
      saved.root.end.view = await saved.viewOf(saved.root.end);
      if (signal.aborted) return;
      const [first, second] = sidesOf(saved.game.game).map((side) => playerName(side, saved.game.players[side]));
      // What the owner has looked at must not stay listed once owner mode is left.
      if (!saved.arena && !link.welcome?.owner) keepGames([key]);
      setTitle(say("web-versus", { first, second }));
      page = build(saved);
      fill(element, page.element);
      page.begin();
    } catch (error) {
      fill(element, notFound(messageOf(error), load));
    }
  };
  load();
  return { element, hear: (update) => page?.hear?.(update) };
}

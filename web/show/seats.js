// Where everyone is in a round, in the order of their names.

import { byName, isIn } from "../events/parts.js";
import { say } from "../words.js";

/**
 * @typedef {object} Seat
 * @property {number} id @property {string} name @property {string | null} group
 * @property {BoardView} [board]
 * @property {number} side In the first game.
 * @property {Bye} [bye]
 */

/** Those who are knocked out or have withdrawn are left out. @param {EventView} view @param {RoundView} round @returns {Seat[]} */
export function seatsOf({ entrants, settings }, round) {
  const boards = new Map(round.boards.flatMap((board) => board.players.map((id) => [id, board])));
  const byes = new Map(round.byes);
  const seats = entrants.flatMap((entrant) => {
    const { id, name, group } = entrant;
    const [board, bye = "zero"] = [boards.get(id), byes.get(id)];
    const isListed = board || bye !== "zero" || (settings.system === "swiss" && isIn(entrant));
    return isListed ? { id, name, group, board, side: board?.players.indexOf(id) ?? 0, ...(!board && { bye }) } : [];
  });
  return byName(seats);
}

/** @param {EventView} view @param {Bye} bye */
export const byeName = ({ settings }, bye, key = "events-bye") =>
  say(settings.system === "knock-out" ? "show-goes-through" : key, { bye });

/** "After round 3". @param {EventView} view */
export function standingsStage({ finished, rounds }) {
  if (finished) return say("show-final");
  if (!rounds.length) return say("events-not-begun");
  const isOpen = rounds.some(({ missing }) => missing);
  return say(isOpen ? "events-standings-during" : "events-standings-after", { number: rounds.length });
}

// What games, sides, players and clocks are called.

import { language, say } from "./words.js";

/** @type {Record<Game, [Side, Side]>} */
export const SIDES = { chess: ["white", "black"], cruzes: ["plus", "cross"] };

/** @param {string} side */
export const isFirstSide = (side) => Object.values(SIDES).some(([first]) => first === side);

/** Whether each move has an exact value. @param {{game: Game, size: number}} about */
export const isSolved = ({ game, size }) => game === "cruzes" && size === 5;

/** The piece that stands for a side. @param {string} side */
export const emblem = (side) => (side === "white" || side === "black" ? `${side}-king` : side);

/** @param {string} side */
export const sideName = (side) => say("side-name", { side });

/** @param {string} piece */
export function pieceName(piece) {
  const [side, kind = side] = piece.split("-");
  return say("web-piece", { side, kind });
}

/** @param {{game: Game, size?: number, chess960?: boolean}} about */
export function variantName({ game, size, chess960 }) {
  if (chess960) return "Chess960";
  return say("game-name", { game }) + (game === "cruzes" && size ? ` ${size}×${size}` : "");
}

/** @param {string} who As in a `create` request's `opponent`. */
export function computerName(who) {
  return who.includes(":") ? who.replace(/^.*[:/\\]/, "") : say("computer-name", { who });
}

/** @param {string} side @param {Player | undefined} player */
export function playerName(side, player) {
  return player?.name ?? (player?.computer ? computerName(player.computer) : sideName(side));
}

/** "5+3". @param {TimeControl} control */
export function clockName(control) {
  return [control.initial_ms / 60_000, control.increment_ms / 1000].map((n) => n.toLocaleString(language)).join("+");
}

/** "2½". @param {number} n */
export const halfPoints = (n) => `${n === 0.5 ? "" : Math.floor(n)}${n % 1 ? "½" : ""}`;

/** "1–0". @param {Game} game @param {Outcome} result */
export function resultName(game, { winner }) {
  if (!winner) return "½–½";
  return winner === SIDES[game][0] ? "1–0" : "0–1";
}

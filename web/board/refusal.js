// Shows on a board why a move is not allowed.

import { ask } from "../api.js";

/**
 * Draws an arrow from the piece that checks, pins or guards, or circles the one in the way, until the next move or
 * choice of a piece. Gives the reason in words, or nothing if the move is legal or the server is away.
 * @param {import("./board.js").Board} board
 * @param {{game: Game, position: string, chess960?: boolean}} where
 * @param {string} move As it was made or typed, or the square of a piece that cannot move.
 */
export async function explainRefusal(board, { game, position, chess960 }, move) {
  /** @type {Promise<MoveRefusal | null>} */
  const answer = ask("refusal", { game, position, chess960, move }).catch(() => null);
  board.showRefusal(answer.then((refused) => refused?.arrows ?? []));
  return (await answer)?.message ?? "";
}

"""This bot looks ahead, and expects the opponent's best answer to each move. Can you give it a better `score`?"""

import math
import random

from tabuleiro import Position, run

NAME = "Minimax bot"
VALUES = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9, "king": 0, "piece": 1}
WIN = 1000
DEPTHS = {"chess": 2, "cruzes": 3, "pawns": 4}  # moves to look ahead, counting both sides'


def score(position: Position) -> int:
    """How far ahead the side to move is."""
    return sum(VALUES[piece.kind] * (1 if piece.side == position.turn else -1) for piece in position.pieces.values())


def value(position: Position, depth: int, enough: float = math.inf) -> float:
    """The score that the side to move can force. What is good for one side is bad for the other, hence the minus."""
    result = position.result()
    if result:
        # A win with more depth to spare is a quicker one.
        return 0 if result.winner is None else WIN + depth if result.winner == position.turn else -WIN - depth
    if depth == 0:
        return score(position)
    best = -math.inf
    for move in position.legal():
        best = max(best, -value(position.after(move), depth - 1, enough=-best))
        if best >= enough:
            break  # the opponent has a way to avoid all this, so the other moves do not matter
    return best


def choose(position: Position) -> str:
    moves = position.legal()
    random.shuffle(moves)
    return max(moves, key=lambda move: -value(position.after(move), DEPTHS[position.game] - 1))


if __name__ == "__main__":
    run(choose, NAME)

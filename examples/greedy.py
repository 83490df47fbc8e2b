"""This bot takes whatever it can, and never asks what happens next. Can you set a trap for it?"""

import random

from tabuleiro import Position, run

NAME = "Greedy bot"
VALUES = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9, "king": 0, "piece": 1}
WIN = 1000


def score(position: Position, side: str) -> int:
    """How far ahead a side is."""
    result = position.result()
    if result:
        return 0 if result.winner is None else WIN if result.winner == side else -WIN
    return sum(VALUES[piece.kind] * (1 if piece.side == side else -1) for piece in position.pieces.values())


def choose(position: Position) -> str:
    moves = position.legal()
    random.shuffle(moves)  # so that it does not always play the first of several equal moves
    return max(moves, key=lambda move: score(position.after(move), position.turn))


if __name__ == "__main__":
    run(choose, NAME)

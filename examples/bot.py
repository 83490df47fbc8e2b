"""The starter bot plays at random. Run `python3 bot.py --help`, then make `choose` cleverer."""

import random

from tabuleiro import Position, run

NAME = "Starter bot"


def choose(position: Position) -> str:
    """The move to play, such as "e2e4". Try print(position) and print(position.pieces)."""
    return random.choice(position.legal())


if __name__ == "__main__":
    run(choose, NAME)

"""Measures how far `tabuleiro review` agrees with Stockfish about blunders. Needs python-chess.

Usage: compare_review.py TABULEIRO STOCKFISH GAMES.pgn
"""

import itertools
import json
import math
import subprocess
import sys
from collections.abc import Iterator

import chess.engine
import chess.pgn

DEPTH = 14
MISTAKE, BLUNDER = 10, 15


def chances(engine: chess.engine.SimpleEngine, board: chess.Board) -> float:
    """White's chances, on the same scale as the review's."""
    score = engine.analyse(board, chess.engine.Limit(depth=DEPTH))["score"].white().score(mate_score=100_000)
    return 100 / (1 + math.exp(-0.00368208 * max(-1000, min(1000, score))))


def stockfish_drops(program: str, path: str) -> Iterator[float]:
    with chess.engine.SimpleEngine.popen_uci(program) as engine, open(path, encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            boards = [game.board(), *(node.board() for node in game.mainline())]
            values = [chances(engine, board) for board in boards]
            for board, (before, after) in zip(boards, itertools.pairwise(values), strict=False):
                yield before - after if board.turn == chess.WHITE else after - before


def report(who: str, other: str, drops: list[tuple[float, float]]) -> None:
    seconds = [second for first, second in drops if first >= BLUNDER]
    agreed = sum(second >= MISTAKE for second in seconds)
    print(f"{agreed} of {who} {len(seconds)} blunders ({agreed / len(seconds):.0%}) are mistakes or worse for {other}")


def main() -> None:
    tabuleiro, stockfish, path = sys.argv[1:]
    reviews = subprocess.check_output([tabuleiro, "review", path, "--json"], encoding="utf-8").splitlines()
    ours = [move["drop"] for line in reviews for move in json.loads(line)["moves"]]
    drops = list(zip(ours, stockfish_drops(stockfish, path), strict=True))
    print(f"{len(reviews)} games, {len(drops)} moves")
    report("our", "Stockfish", drops)
    report("Stockfish's", "us", [(theirs, own) for own, theirs in drops])


if __name__ == "__main__":
    main()

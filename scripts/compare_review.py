"""Measures how far `tabuleiro review` agrees with Stockfish about blunders. Needs python-chess.

Usage: compare_review.py TABULEIRO STOCKFISH GAMES.pgn

Stockfish's scores take long, so they are kept beside the games, in GAMES.scores, with a line for each game.
"""

import itertools
import json
import math
import subprocess
import sys
from pathlib import Path

import chess.engine
import chess.pgn

DEPTH = 14
MISTAKE, BLUNDER = 10, 15


def stockfish_scores(program: str, path: Path) -> list[list[int]]:
    """White's centipawns in each position of each game."""
    with (
        chess.engine.SimpleEngine.popen_uci(program) as engine,
        path.open(encoding="utf-8") as file,
        path.with_suffix(".scores").open("a+", encoding="utf-8") as kept,
    ):
        kept.seek(0)
        scores: list[list[int]] = [json.loads(line) for line in kept]
        for game in itertools.islice(iter(lambda: chess.pgn.read_game(file), None), len(scores), None):
            boards = [game.board(), *(node.board() for node in game.mainline())]
            found = [engine.analyse(board, chess.engine.Limit(depth=DEPTH), game=game) for board in reversed(boards)]
            scores.append([each["score"].white().score(mate_score=100_000) for each in reversed(found)])
            print(json.dumps(scores[-1]), file=kept, flush=True)
    return scores


def chances(centipawns: int) -> float:
    return 100 / (1 + math.exp(-0.00368208 * max(-1000, min(1000, centipawns))))


def report(who: str, other: str, agreed: list[bool]) -> None:
    share = sum(agreed) / len(agreed)
    print(f"{sum(agreed)} of {who} {len(agreed)} blunders ({share:.0%}) are mistakes or worse for {other}")


def main() -> None:
    tabuleiro, stockfish, path = sys.argv[1:]
    reviews = subprocess.check_output([tabuleiro, "review", path, "--json"], encoding="utf-8").splitlines()
    judged = []
    for line, scores in zip(reviews, stockfish_scores(stockfish, Path(path)), strict=True):
        for move, (before, after) in zip(json.loads(line)["moves"], itertools.pairwise(scores), strict=True):
            judged.append((move, (chances(before) - chances(after)) * (1 if move["side"] == "white" else -1)))
    ours = [(move, drop) for move, drop in judged if move["judgement"] == "blunder"]
    theirs = [move for move, drop in judged if drop >= BLUNDER]
    print(f"{len(reviews)} games, {len(judged)} moves")
    report("our", "Stockfish", [drop >= MISTAKE for _, drop in ours])
    report("Stockfish's", "us", [move["judgement"] in ("mistake", "blunder") for move in theirs])
    print(f"{sum(bool(move['cause']) for move, _ in ours)} of our blunders have a cause")


if __name__ == "__main__":
    main()

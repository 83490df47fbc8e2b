"""Replays the games on standard input with the students' kit, and prints what it makes of each position."""

import json
import sys

from tabuleiro import Position

for line in sys.stdin:
    game = json.loads(line)
    position = Position.read(game["game"], game["start"], game["chess960"])
    for move in [*game["moves"], None]:
        seen = {
            "text": position.text(),
            "turn": position.turn,
            "pieces": {square: "-".join(piece).removesuffix("-piece") for square, piece in position.pieces.items()},
            "legal": sorted(position.legal()),
            "result": position.result() and position.result()._asdict(),
            "claim": position.claim(),
        }
        print(json.dumps(seen))
        position = move and position.after(move)

"""Plays random Swiss events with Tabuleiro's pairings, and compares every round and the final table with gacrux's.

pip install gacrux==1.11.65
python scripts/compare_pairing.py target/release/tabuleiro --events 300 --seed 1
"""

import argparse
import contextlib
import importlib
import io
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

POINTS = {"1": 1, "+": 1, "U": 1, "F": 1, "=": 0.5, "H": 0.5}
RESULTS = {"10": 40, "01": 35, "==": 19, "+-": 2.5, "-+": 2.5, "--": 1}
SUMS = ["BH", "BH/C1", "BH/C2", "BH/M1", "SB", "SB/C1", "WIN", "WON", "BPG", "BWG", "PS", "PS/C1"]
Pairs = set[tuple[int, int]]


@dataclass
class Event:
    records: list[str]
    cards: dict[int, list[str]] = field(default_factory=dict)

    def write(self, path: Path) -> None:
        lines = ["012 Random", "042 2026/06/01", "192 FIDE_DUTCH", *self.records]
        for number, card in self.cards.items():
            points = sum(POINTS.get(cell[-1], 0) for cell in card)
            head = f"001 {number:4}      {f'Player {number}':33} {2500 - number:4}"
            lines.append(f"{head:80}{points:4.1f} {number:4}{''.join(card)}")
        path.write_text("\n".join(lines) + "\n")


def gacrux(command: str, *arguments: str) -> list[str]:
    """Runs one of its commands in this process, which saves starting Python for each round."""
    sys.argv, out = ["gacrux", *arguments], io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()), contextlib.suppress(SystemExit):
        getattr(importlib.import_module(f"gacrux.{command}"), command)().common_main()
    return out.getvalue().splitlines()


def pairs(lines: list[str]) -> Pairs:
    rows = [line.split() for line in lines[1:]]
    return {(int(row[0]), int(row[1])) for row in rows if len(row) == 2 and all(map(str.isdigit, row))}


def compare_table(program: str, path: Path, counts: Counter[str]) -> bool:
    agree = True
    for order in (SUMS, ["DE", "BH/C1"]):
        command = [program, "standings", str(path), "--json", "--tiebreaks", ",".join(order)]
        ours = [json.loads(line) for line in subprocess.check_output(command, text=True).splitlines()]
        rows = [line.split() for line in gacrux("tiebreakchecker", "-i", str(path), "-s", "-dT", "-t", "PTS", *order)]
        theirs = {int(row[0]): [float(value) for value in row[1:]] for row in rows[1:] if row}
        for row in ours:
            # The two programs number a direct encounter differently, so there only the place is compared.
            mine = [row["place"], row["points"], *row["tiebreaks"].values()][: None if order is SUMS else 2]
            same = mine == theirs[row["number"]][: len(mine)]
            counts["rows of standings that " + ("agree" if same else "DIFFER")] += 1
            agree &= same
    return agree


def play(program: str, path: Path, chance: random.Random, most: int, counts: Counter[str]) -> bool:
    size = chance.randint(5, chance.choice([12, 24, most]))
    players, rounds = list(range(1, size + 1)), chance.randint(3, min(size - 1, 11))
    event = Event([f"142 {rounds}", f"152 {chance.choice('WB')}"], {number: [] for number in players})
    groups = [chance.sample(players, chance.randint(2, 2 + size // 3)) for _ in range(chance.choice([0, 1, 3]))]
    event.records += [f"260   1 {rounds:3}" + "".join(f" {number:4}" for number in group) for group in groups]
    counts["events with forbidden pairs" if groups else "events without"] += 1
    if chance.random() < 0.1:
        event.records += [f"250       1.0   1   2    1 {size // 2:4}", f"250       0.5   3   3    1 {size // 2:4}"]
        counts["of those events, accelerated"] += 1
    late = {number: chance.randint(1, 2) for number in players if chance.random() < 0.05}
    gone = {number: chance.randint(2, rounds) for number in players if chance.random() < 0.05}
    for played in range(rounds):
        for number, card in event.cards.items():
            if not late.get(number, 0) <= played < gone.get(number, rounds):
                card.append("  0000 - Z")
            elif chance.random() < 0.04:
                card.append(f"  0000 - {chance.choice('ZZHHF')}")
        event.write(path)
        ran = subprocess.run([program, "pair", str(path)], capture_output=True, text=True, check=False)
        ours = pairs(ran.stdout.splitlines())
        theirs = pairs(gacrux("pairingchecker", "-i", str(path), "-p", "-n", str(played + 1), "-dT"))
        if ours != theirs:
            counts["rounds that DIFFER"] += 1
            return False
        if not ours:
            counts["rounds that neither can pair"] += 1
            return True
        counts["rounds that agree"] += 1
        for white, black in sorted(ours):
            [result] = chance.choices(list(RESULTS), list(RESULTS.values()))
            event.cards[white].append(f"  {black:4} w {result[0]}" if black else "  0000 - U")
            event.cards.get(black, []).append(f"  {white:4} b {result[1]}")
    event.write(path)
    return compare_table(program, path, counts)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--events", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int, default=60, help="the largest field")
    options, folder, counts = parser.parse_args(), Path(tempfile.mkdtemp()), Counter[str]()
    for number in range(options.events):
        path = folder / f"{number}.trf"
        if play(options.program, path, random.Random(f"{options.seed} {number}"), options.players, counts):
            path.unlink()
        else:
            print(f"differs: {path}", flush=True)
    for what, count in sorted(counts.items()):
        print(f"{count:6} {what}")
    return any("DIFFER" in what for what in counts)


if __name__ == "__main__":
    sys.exit(main())

"""All that a bot needs for Tabuleiro: the rules of its games, and the connection. Python 3.9 or later, nothing else.

Keep this file beside your bot, which is one function:

    import random
    from tabuleiro import run

    def choose(position):
        return random.choice(position.legal())

    if __name__ == "__main__":
        run(choose, name="Ana's bot")

You need only `Position`, `play` and `run`. The rest is here for the curious: first squares, then the rules of each
game, and last the connection.
"""

from __future__ import annotations

import argparse
import hashlib
import io
import json
import locale
import os
import random
import re
import socket
import string
import sys
import time
import traceback
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, NoReturn
from urllib.parse import urlsplit

# ---- Squares and pieces. A square is a text such as "e4", and a move is two of them: "e2e4".

LETTERS = string.ascii_lowercase
FILES = [*LETTERS, *(first + second for first in "abc" for second in LETTERS)]
STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL = ((1, 1), (1, -1), (-1, -1), (-1, 1))
JUMPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
OPPONENT = {"white": "black", "black": "white", "plus": "cross", "cross": "plus"}
KINDS = {"p": "pawn", "n": "knight", "b": "bishop", "r": "rook", "q": "queen", "k": "king"}


class Piece(NamedTuple):
    side: str  # "white", "black", "plus" or "cross"
    kind: str  # "pawn", "knight", "bishop", "rook", "queen" or "king"; in Cruzes, "piece"


class Result(NamedTuple):
    winner: str | None  # a side, or None in a draw
    reason: str  # such as "checkmate"


PIECES = {
    **{letter.upper(): Piece("white", kind) for letter, kind in KINDS.items()},
    **{letter: Piece("black", kind) for letter, kind in KINDS.items()},
    "+": Piece("plus", "piece"),
    "x": Piece("cross", "piece"),
}
SYMBOLS = {piece: symbol for symbol, piece in PIECES.items()}


def square_at(file: int, rank: int) -> str:
    """square_at(4, 0) is "e1"."""
    return f"{FILES[file]}{rank + 1}"


@cache
def coordinates(square: str) -> tuple[int, int]:
    """coordinates("e1") is (4, 0): the file and the rank, counted from 0."""
    file = square.rstrip(string.digits)
    return FILES.index(file), int(square[len(file) :]) - 1


@cache
def split(move: str) -> tuple[str, str, str]:
    """split("e7e8q") is ("e7", "e8", "q"): from where, to where, and what a pawn becomes, if anything."""
    origin, target, promotion = re.findall(r"([a-z]+\d+)([a-z]+\d+)([a-z]?)", move)[0]
    return origin, target, promotion


@cache
def ray(square: str, direction: tuple[int, int], size: int = 8, length: int = 7) -> tuple[str, ...]:
    """The squares in one direction, up to the edge of the board: ray("f1", (1, 1)) is ("g2", "h3")."""
    (file, rank), (right, up) = coordinates(square), direction
    steps = [(file + n * right, rank + n * up) for n in range(1, length + 1)]
    return tuple(square_at(x, y) for x, y in steps if 0 <= x < size and 0 <= y < size)


@cache
def neighbours(square: str, directions: tuple[tuple[int, int], ...], size: int = 8) -> tuple[str, ...]:
    """The squares one step away in these directions."""
    return tuple(near for direction in directions for near in ray(square, direction, size, 1))


# ---- What every game has


@dataclass(frozen=True, eq=False, repr=False)
class Position:
    """A moment of a game. It never changes: `after` gives a new one, so looking ahead cannot spoil anything."""

    game: ClassVar[str]  # "chess", "cruzes" or "pawns"
    pieces: dict[str, Piece]  # by square
    turn: str  # the side to move
    size: int = 8
    seconds: float | None = None  # on the clock of the side to move, in the position that a bot is given
    previous: Position | None = None
    quiet: int = 0  # moves since the last capture, pawn move or conversion
    number: int = 1  # of the next move, on a scoresheet
    en_passant: str | None = None  # where such a capture is possible
    castling: frozenset[str] = field(default_factory=frozenset)  # the squares of the rooks that may still castle
    chess960: bool = False

    @staticmethod
    def start(game: str = "chess", size: int = 5) -> Position:
        """The first position of "chess", "pawns" or "cruzes". Only Cruzes has a size, and here plus starts."""
        if game == "cruzes":
            row = "+1" * (size // 2) + "+"
            return Position.read(game, "/".join([row.replace("+", "x"), *[str(size)] * (size - 2), row]) + " +")
        if game == "pawns":
            return Position.read(game, "8/pppppppp/8/8/8/8/PPPPPPPP/8 w")
        return Position.read(game, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq")

    @staticmethod
    def read(game: str, text: str, chess960: bool = False) -> Position:
        """A position as Tabuleiro writes it: a FEN, or in Cruzes "x1x1x/5/5/5/+1+1+ +"."""
        fields = text.split()
        if (
            game not in GAMES
            or len(fields) < 2
            or not re.fullmatch(r"[pnbrqkPNBRQK+x\d/]+ [wb+x]", " ".join(fields[:2]))
        ):
            raise ValueError(say("bad-position", game=game, text=text))
        board, turn, rights, passed, quiet, number = fields + ["-", "-", "0", "1"][len(fields) - 2 :]
        rows = [re.sub(r"\d+", lambda run: "." * int(run[0]), row) for row in reversed(board.split("/"))]
        pieces = {square_at(x, y): PIECES[it] for y, row in enumerate(rows) for x, it in enumerate(row) if it != "."}
        side = {"w": "white", "b": "black", "+": "plus", "x": "cross"}[turn]
        position = GAMES[game](pieces, side, len(rows), quiet=int(quiet), number=int(number), chess960=chess960)
        return position._with_rights(rights, passed)

    @property
    def opponent(self) -> str:
        """The side that is waiting."""
        return OPPONENT[self.turn]

    def legal(self) -> list[str]:
        """Every move that the side to move may make. There is none once the game is over."""
        return [] if self.result() else list(self._moves())

    def after(self, move: str) -> Position:
        """The position after a legal move."""
        origin = re.match(r"[a-z]+\d+", str(move))
        if not origin or move not in self._moves_from(origin[0]) or self.result():
            raise ValueError(say("illegal", move=move))
        return self._play(move)

    def result(self) -> Result | None:
        """Who won and why, or None while the game goes on."""
        raise NotImplementedError

    def claim(self) -> str | None:
        """Why the side to move may claim a draw, if it may. A game between programs ends there."""
        return None

    def text(self) -> str:
        """The position in one line, for `Position.read` or to paste into Tabuleiro's analysis board."""
        board = re.sub(r"\.+", lambda run: str(len(run[0])), "/".join(self._rows()))
        return f"{board} {self._details()}"

    def __str__(self) -> str:
        rows = [f"{self.size - above:2} " + "".join(f"{it:>3}" for it in row) for above, row in enumerate(self._rows())]
        return "\n".join([*rows, "   " + "".join(f"{file:>3}" for file in FILES[: self.size])])

    def __repr__(self) -> str:
        return f"Position.read({self.game!r}, {self.text()!r}{', chess960=True' if self.chess960 else ''})"

    def __eq__(self, other: object) -> bool:
        """Positions are equal as the rule of repetition has it, so they can be the keys of a dictionary."""
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> object:
        return self.game, self.size, self.turn, self.en_passant, self.castling, frozenset(self.pieces.items())

    def _rows(self) -> list[str]:
        symbols = {coordinates(square): SYMBOLS[piece] for square, piece in self.pieces.items()}
        return ["".join(symbols.get((x, y), ".") for x in range(self.size)) for y in reversed(range(self.size))]

    def _occurrences(self) -> int:
        count, earlier = 1, self.previous
        while earlier:
            count += earlier.pieces == self.pieces and earlier == self  # the first test is the quick one
            earlier = earlier.previous
        return count

    def _moves(self) -> Iterator[str]:
        for square in self.pieces:
            yield from self._moves_from(square)

    def _is_stuck(self) -> bool:
        return not any(self._moves())

    def _holds(self, square: str, side: str) -> bool:
        return square in self.pieces and self.pieces[square].side == side

    # Each game fills these in.

    def _moves_from(self, square: str) -> Iterator[str]:
        raise NotImplementedError

    def _play(self, move: str) -> Position:
        raise NotImplementedError

    def _details(self) -> str:
        raise NotImplementedError

    def _with_rights(self, rights: str, passed: str) -> Position:
        return self


# ---- Cruzes: plus moves straight, cross moves diagonally, and the piece that moved converts its neighbours


class Cruzes(Position):
    game = "cruzes"

    def result(self) -> Result | None:
        sides = [piece.side for piece in self.pieces.values()]
        ours, theirs = sides.count(self.turn), sides.count(self.opponent)
        if ours and theirs and not self._is_stuck():
            return None
        winner = None if ours == theirs else self.turn if ours > theirs else self.opponent
        return Result(winner, "no-moves" if ours and theirs else "all-converted")

    def claim(self) -> str | None:
        if self.result():
            return None
        return "repetition" if self._occurrences() >= 3 else "no-progress" if self.quiet >= 20 * self.size else None

    def _around(self, square: str) -> tuple[str, ...]:
        return neighbours(square, STRAIGHT if self.turn == "plus" else DIAGONAL, self.size)

    def _moves_from(self, square: str) -> Iterator[str]:
        if self._holds(square, self.turn):
            yield from (square + target for target in self._around(square) if target not in self.pieces)

    def _play(self, move: str) -> Position:
        origin, target, _ = split(move)
        pieces = dict(self.pieces)
        converted = [square for square in self._around(target) if self._holds(square, self.opponent)]
        pieces.update(dict.fromkeys([target, *converted], pieces.pop(origin)))
        quiet, number = 0 if converted else self.quiet + 1, self.number + (self.turn == "cross")
        return Cruzes(pieces, self.opponent, self.size, previous=self, quiet=quiet, number=number)

    def _details(self) -> str:
        return SYMBOLS[Piece(self.turn, "piece")]


# ---- Pawns, which chess and pawn wars share

FORWARD = {"white": (0, 1), "black": (0, -1)}
PAWN_CAPTURES = {"white": ((-1, 1), (1, 1)), "black": ((-1, -1), (1, -1))}
FIRST_RANK = {"white": "1", "black": "8"}
PAWN_RANK = {"white": "2", "black": "7"}


class WithPawns(Position):
    def _pawn_targets(self, square: str) -> Iterator[str]:
        for ahead in ray(square, FORWARD[self.turn])[: 2 if square[1] == PAWN_RANK[self.turn] else 1]:
            if ahead in self.pieces:
                break
            yield ahead
        for target in neighbours(square, PAWN_CAPTURES[self.turn]):
            if self._holds(target, self.opponent) or target == self.en_passant:
                yield target

    def _moved(self, origin: str, target: str) -> dict[str, Piece]:
        """The pieces after one of them has gone from a square to another."""
        pieces = dict(self.pieces)
        pieces[target] = pieces.pop(origin)
        if target == self.en_passant and pieces[target].kind == "pawn":
            del pieces[target[0] + origin[1]]
        return pieces

    def _next(self, move: str, pieces: dict[str, Piece], castling: frozenset[str] = frozenset()) -> Position:
        origin, target, _ = split(move)
        is_pawn = self.pieces[origin].kind == "pawn"
        quiet = 0 if is_pawn or len(pieces) < len(self.pieces) else self.quiet + 1
        number = self.number + (self.turn == "black")
        after = type(self)(pieces, self.opponent, 8, None, self, quiet, number, None, castling, self.chess960)
        if is_pawn and abs(int(target[1]) - int(origin[1])) == 2:
            return after._offering(ray(origin, FORWARD[self.turn])[0])
        return after

    def _offering(self, passed: str) -> Position:
        """With a capture en passant on this square, if a pawn can make it."""
        offered = replace(self, en_passant=passed)
        takers = [it for it in neighbours(passed, PAWN_CAPTURES[self.opponent]) if it in self.pieces]
        can_take = any(self.pieces[it].kind == "pawn" and it + passed in offered._moves_from(it) for it in takers)
        return offered if can_take else self

    def _with_rights(self, rights: str, passed: str) -> Position:
        return self if passed == "-" else self._offering(passed)

    def _rights(self) -> str:
        return ""

    def _details(self) -> str:
        return f"{self.turn[0]} {self._rights() or '-'} {self.en_passant or '-'} {self.quiet} {self.number}"


# ---- Pawn wars: the first to the far rank wins, and a side with no move loses


class Pawns(WithPawns):
    game = "pawns"

    def result(self) -> Result | None:
        for square, piece in self.pieces.items():
            if square[1] in "18":
                return Result(piece.side, "far-rank")
        sides = {piece.side for piece in self.pieces.values()}
        if len(sides) < 2:
            return Result(self.turn if self.turn in sides else self.opponent, "all-captured")
        return Result(self.opponent, "all-blocked") if self._is_stuck() else None

    def _moves_from(self, square: str) -> Iterator[str]:
        if self._holds(square, self.turn):
            yield from (square + target for target in self._pawn_targets(square))

    def _play(self, move: str) -> Position:
        origin, target, _ = split(move)
        return self._next(move, self._moved(origin, target))


# ---- Chess, and Chess960

WAYS = {
    "knight": JUMPS,
    "bishop": DIAGONAL,
    "rook": STRAIGHT,
    "queen": STRAIGHT + DIAGONAL,
    "king": STRAIGHT + DIAGONAL,
}


def reach(square: str, kind: str, blockers: dict[str, Piece]) -> Iterator[str]:
    """The squares that a chess piece other than a pawn attacks from a square."""
    for direction in WAYS[kind]:
        for target in ray(square, direction, 8, 1 if kind in ("knight", "king") else 7):
            yield target
            if target in blockers:
                break


def is_attacked(square: str, by: str, pieces: dict[str, Piece]) -> bool:
    """Looks outwards from the square: a rook attacks it if a rook standing there would attack that one."""
    if any(pieces.get(near) == (by, "pawn") for near in neighbours(square, PAWN_CAPTURES[OPPONENT[by]])):
        return True
    for kind, attackers in ("rook", "rook queen"), ("bishop", "bishop queen"), ("knight", "knight"), ("king", "king"):
        for seen in reach(square, kind, pieces):
            if seen in pieces and pieces[seen].side == by and pieces[seen].kind in attackers:
                return True
    return False


def king_of(side: str, pieces: dict[str, Piece]) -> str:
    king = Piece(side, "king")
    return next(square for square, piece in pieces.items() if piece == king)


def span(one: str, other: str) -> list[str]:
    """The squares of a rank from one to another, both included."""
    return [file + one[1] for file in "abcdefgh" if min(one, other)[0] <= file <= max(one, other)[0]]


class Chess(WithPawns):
    game = "chess"

    def in_check(self) -> bool:
        return not self._is_safe(self.pieces)

    def result(self) -> Result | None:
        if self._is_stuck():
            return Result(self.opponent, "checkmate") if self.in_check() else Result(None, "stalemate")
        if not any(self._has_mating_material(side) and not self._is_walled_off(side) for side in FIRST_RANK):
            return Result(None, "dead-position")
        if self.quiet >= 150:
            return Result(None, "seventy-five-moves")
        return Result(None, "fivefold") if self.quiet >= 16 and self._occurrences() >= 5 else None

    def claim(self) -> str | None:
        if self.result():
            return None
        return "repetition" if self._occurrences() >= 3 else "fifty-moves" if self.quiet >= 100 else None

    def _is_safe(self, pieces: dict[str, Piece]) -> bool:
        return not is_attacked(king_of(self.turn, pieces), self.opponent, pieces)

    def _moves_from(self, square: str) -> Iterator[str]:
        if not self._holds(square, self.turn):
            return
        kind = self.pieces[square].kind
        for target in self._pawn_targets(square) if kind == "pawn" else reach(square, kind, self.pieces):
            if not self._holds(target, self.turn) and self._is_safe(self._moved(square, target)):
                promotions = "qrbn" if kind == "pawn" and target[1] in "18" else [""]
                yield from (square + target + letter for letter in promotions)
        if kind == "king":
            yield from self._castlings(square)

    def _castlings(self, king: str) -> dict[str, dict[str, Piece]]:
        """Each way to castle, with the pieces after it. In Chess960 the king is moved onto its rook."""
        found = {}
        for rook in sorted(square for square in self.castling if square[1] == FIRST_RANK[self.turn]):
            king_to, rook_to = (file + king[1] for file in ("gf" if rook > king else "cd"))
            others = {square: piece for square, piece in self.pieces.items() if square not in (king, rook)}
            if any(square in others for square in span(king, king_to) + span(rook, rook_to)):
                continue
            after = {**others, king_to: self.pieces[king], rook_to: self.pieces[rook]}
            if self._is_safe(after) and not any(
                is_attacked(it, self.opponent, self.pieces) for it in span(king, king_to)
            ):
                found[king + (rook if self.chess960 else king_to)] = after
        return found

    def _play(self, move: str) -> Position:
        origin, target, promotion = split(move)
        pieces, castling = self._moved(origin, target), self.castling - {origin, target}
        if promotion:
            pieces[target] = Piece(self.turn, KINDS[promotion])
        elif self.pieces[origin].kind == "king":
            pieces = self._castlings(origin).get(move, pieces)
            castling = frozenset(rook for rook in castling if rook[1] != FIRST_RANK[self.turn])
        return self._next(move, pieces, castling)

    # In a FEN, K and Q stand for the outermost rooks, and the letter of a file for any other.

    def _rooks_by_letter(self, side: str) -> dict[str, str]:
        king = king_of(side, self.pieces)
        rooks = [it for it in span("a" + FIRST_RANK[side], "h") if self.pieces.get(it) == (side, "rook")]
        letters = {
            "k": [rook for rook in rooks[-1:] if rook > king],
            **{rook[0]: [rook] for rook in reversed(rooks)},
            "q": [rook for rook in rooks[:1] if rook < king],
        }
        return {letter.upper() if side == "white" else letter: it[0] for letter, it in letters.items() if it}

    def _with_rights(self, rights: str, passed: str) -> Position:
        rooks = {**self._rooks_by_letter("white"), **self._rooks_by_letter("black")}
        castling = frozenset(rooks[letter] for letter in rights if letter in rooks)
        return replace(super()._with_rights(rights, passed), castling=castling)

    def _rights(self) -> str:
        letters: dict[str, str] = {}
        for side in FIRST_RANK:
            for letter, rook in self._rooks_by_letter(side).items():
                if rook in self.castling and (rook not in letters or letter in "Qq"):
                    letters[rook] = letter
        return "".join(letters.values())

    # A game is dead when nobody can mate: for lack of pieces, or because the pawns are a wall that nothing passes.

    def _squares(self, *kinds: str, side: str | None = None) -> set[str]:
        return {square for square, it in self.pieces.items() if it.kind in kinds and side in (None, it.side)}

    def _has_mating_material(self, side: str) -> bool:
        if self._squares("pawn", "rook", "queen", side=side):
            return True
        minor = self._squares("knight", "bishop", side=side)
        if self._squares("knight", side=side):
            return len(minor) > 1 or bool(self._squares("pawn", "knight", "bishop", "rook", side=OPPONENT[side]))
        colours = {sum(coordinates(bishop)) % 2 for bishop in self._squares("bishop")}
        return bool(minor) and (len(colours) > 1 or bool(self._squares("pawn", "knight")))

    def _is_walled_off(self, side: str) -> bool:
        wall = {square: piece for square, piece in self.pieces.items() if piece.kind == "pawn"}
        is_locked = all(ray(square, FORWARD[pawn.side])[0] in wall for square, pawn in wall.items())
        if not is_locked or self.en_passant or self.in_check():
            return False
        kings, others = {}, {}
        for each, enemy in ("white", "black"), ("black", "white"):
            own, prey = self._squares("pawn", side=each), self._squares("pawn", side=enemy)
            guarded = {square for pawn in prey for square in neighbours(pawn, PAWN_CAPTURES[enemy])}
            kings[each] = self._roam(each, "king", wall, own | guarded)
            others[each] = {it for kind in WAYS if kind != "king" for it in self._roam(each, kind, wall, own)}
            if (kings[each] | others[each]) & prey or (others[each] | own) & guarded:
                return False
        return not others[side] & kings[OPPONENT[side]]

    def _roam(self, side: str, kind: str, wall: dict[str, Piece], forbidden: set[str]) -> set[str]:
        """Everywhere that a side's pieces of one kind could ever go."""
        reached: set[str] = set()
        fresh = self._squares(kind, side=side)
        while fresh:
            reached |= fresh
            fresh = {target for square in fresh for target in reach(square, kind, wall)} - forbidden - reached
        return reached


GAMES: dict[str, type[Position]] = {"chess": Chess, "cruzes": Cruzes, "pawns": Pawns}


def play(first: Callable[[Position], str], second: Callable[[Position], str], start: Position) -> Result:
    """A whole game between two `choose` functions, with no server. An error in either stops it."""
    position = start
    while not position.result() and not position.claim():
        choose = first if position.turn == start.turn else second
        position = position.after(choose(position))
    return position.result() or Result(None, str(position.claim()))


# ---- What a bot says, in English and in Portuguese

MESSAGES = {
    "usage": (
        """Plays one game against Tabuleiro's computer or, with a code, joins a table or a tournament.
  --host ADDRESS   the computer that runs Tabuleiro (default: this one)
  --port NUMBER    its port for bots (7879)
  --code CODE      of a table or a tournament
  --name NAME      what the bot is called
  --lang en|pt     the language of these messages
Without a code:
  --game GAME      chess (default), cruzes or pawns
  --opponent WHO   random (default), or a level from 1 to 8
  --side SIDE      white, black, plus, cross or random
  --size NUMBER    of the Cruzes board
  --chess960       shuffles the first ranks""",
        """Joga uma partida contra o computador do Tabuleiro ou, com um código, entra em uma mesa ou torneio.
  --host ENDEREÇO  o computador que roda o Tabuleiro (padrão: este)
  --port NÚMERO    a porta dele para robôs (7879)
  --code CÓDIGO    de uma mesa ou de um torneio
  --name NOME      como o robô se chama
  --lang en|pt     o idioma destas mensagens
Sem código:
  --game JOGO      xadrez (padrão), cruzes ou peões
  --opponent QUEM  aleatório (padrão) ou um nível de 1 a 8
  --side LADO      brancas, pretas, mais, xis ou aleatório
  --size NÚMERO    do tabuleiro de Cruzes
  --chess960       embaralha as primeiras linhas""",
    ),
    "bad-flag": ("Something is wrong with {flag}. Try --help.", "Há algo errado com {flag}. Tente --help."),
    "bad-position": ("{text!r} is not a position of {game!r}.", "{text!r} não é uma posição de {game!r}."),
    "illegal": ("{move!r} is not one of position.legal().", "{move!r} não está em position.legal()."),
    "unreachable": (
        "Tabuleiro does not answer at {host}, port {port}. Is it running, and does it let other devices in?",
        "O Tabuleiro não responde em {host}, porta {port}. Ele está aberto, e deixa outros aparelhos entrarem?",
    ),
    "lost": ("The connection was lost. Trying again...", "A conexão caiu. Tentando de novo..."),
    "entered": ("Entered as {name}", "Inscrito como {name}"),
    "seated": ("{name} plays {side} at table {code}.", "{name} joga de {side} na mesa {code}."),
    "failed": (
        "Your code failed in {position!r}, so a random move was played.",
        "Seu código falhou em {position!r}, então foi jogado um lance qualquer.",
    ),
    "won": ("{name} won.", "{name} venceu."),
    "beaten": ("{name} lost.", "{name} perdeu."),
    "drawn": ("The game is a draw.", "A partida empatou."),
    "white": ("White", "brancas"),
    "black": ("Black", "pretas"),
    "plus": ("Plus", "Mais"),
    "cross": ("Cross", "Xis"),
}
# What may be typed in Portuguese after a flag.
TYPED = {
    **{"xadrez": "chess", "peões": "pawns", "peoes": "pawns", "aleatório": "random", "aleatorio": "random"},
    **{"perfeito": "perfect", "brancas": "white", "pretas": "black", "mais": "plus", "xis": "cross"},
}

# Windows has no such variables, and calls the language "Portuguese_Brazil".
system_language = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.setlocale(locale.LC_CTYPE)
language = "pt" if system_language.lower().startswith(("pt", "portug")) else "en"


def say(key: str, **details: object) -> str:
    english, portuguese = MESSAGES[key]
    return (portuguese if language == "pt" else english).format(**details)


def tell(key: str, **details: object) -> None:
    print(say(key, **details), file=sys.stderr, flush=True)


# ---- The connection: one JSON object a line, each way

PATIENCE = 120  # seconds of trying to connect again
SILENCE = 40  # seconds after which a link is dead, since the server speaks every 15
TOO_LATE = ("stale", "game-over", "not-your-turn", "no-claim", "not-over", "already-offered")
PASSING = ("shutting-down", "idle", "server-full", "not-saved")


class Link:
    def __init__(self, host: str, port: int) -> None:
        self.socket = socket.create_connection((host, port), timeout=5)
        self.socket.settimeout(1)  # Windows notices Ctrl-C only between two waits
        self.unread = b""

    def send(self, **request: Any) -> None:
        self.socket.sendall(json.dumps({**request, "lang": language}).encode() + b"\n")

    def line(self, patience: float) -> bytes:
        deadline = time.monotonic() + patience
        while b"\n" not in self.unread:
            try:
                received = self.socket.recv(65536)
            except socket.timeout:
                if time.monotonic() > deadline:
                    raise
                continue
            if not received:
                raise ConnectionError
            self.unread += received
        line, _, self.unread = self.unread.partition(b"\n")
        return line


class Bot:
    """Asks `choose` for a move whenever it is its turn."""

    def __init__(self, choose: Callable[[Position], str], flags: argparse.Namespace) -> None:
        self.choose, self.flags, self.name = choose, flags, flags.name
        self.answered: object = None  # a state can come twice
        self.tracebacks: set[str] = set()
        self.heard_at: float | None = None
        # An arena that starts the bot itself greets it in JSON, sends no heartbeat, and reports the games.
        self.is_hosted = False
        if flags.code:
            # The same at every start, so that the server knows this bot again among others of its name.
            identity = f"{uuid.getnode()} {Path(sys.argv[0]).resolve()} {flags.name} {flags.code}"
            token = hashlib.sha256(identity.encode(errors="replace")).hexdigest()
            self.entry = {"type": "join", "code": flags.code, "name": flags.name, "token": token}
        else:
            wishes = {key: getattr(flags, key) for key in ("name", "game", "opponent", "side", "size", "chess960")}
            self.entry = {"type": "create", **{key: wish for key, wish in wishes.items() if wish}}

    def keep_playing(self) -> None:
        """Returns when there is nothing left to play. The game waits on the server while the connection is down."""
        lost_at = None
        while True:
            try:
                return self.visit()
            except OSError:
                if self.heard_at and (lost_at is None or self.heard_at > lost_at):
                    lost_at = time.monotonic()
                    tell("lost")
                if lost_at is None or time.monotonic() > lost_at + PATIENCE:
                    sys.exit(say("unreachable", host=self.flags.host, port=self.flags.port))
                time.sleep(1)

    def visit(self) -> None:
        link = Link(self.flags.host, self.flags.port)
        with link.socket:
            self.is_hosted = link.line(patience=5).startswith(b"{")
            patience = float("inf") if self.is_hosted else SILENCE
            link.send(**self.entry)
            while self.hear(json.loads(link.line(patience)), link):
                self.heard_at = time.monotonic()

    def report(self, key: str, **details: object) -> None:
        if not self.is_hosted:
            tell(key, name=self.name, **details)

    def hear(self, update: dict[str, Any], link: Link) -> bool:
        """Whether to go on."""
        if update["type"] == "error" and update["error"] in PASSING:
            raise ConnectionError
        if update["type"] == "error" and update["error"] not in TOO_LATE:
            sys.exit(update["message"])
        if update["type"] == "entered":
            self.name = update["name"]
            tell("entered", name=self.name)
        elif update["type"] == "seat":
            self.answered = None
            self.report("seated", side=say(update["side"]), code=update["code"])
            if not self.flags.code:
                self.entry = {"type": "resume", "code": update["code"], "token": update["token"]}
        elif update["type"] == "state":
            self.answer(update, link)
            return bool(self.flags.code) or update["status"] != "over"
        return bool(update["type"] != "left")

    def answer(self, state: dict[str, Any], link: Link) -> None:
        moment = (state["status"], state["version"])
        if state["status"] == "over" and moment != self.answered:
            winner = state["result"]["winner"]
            self.report("drawn" if not winner else "won" if winner in state["seats"] else "beaten")
            print(json.dumps(state["result"]), flush=True)
            self.answered = moment
        if "rematch" in state["actions"] and state["offers"].get("rematch") not in (None, *state["seats"]):
            link.send(type="rematch")
        elif "claim-draw" in state["actions"]:
            link.send(type="claim-draw")
        elif "move" in state["actions"] and moment != self.answered:
            self.answered = moment
            link.send(type="move", move=self.think(state), version=state["version"])

    def think(self, state: dict[str, Any]) -> str:
        """The student's move. An error in their code costs a random move, and not the game."""
        position = Position.read(state["game"], state["start"], state["chess960"])
        for move in state["moves"].split():
            position = position._play(move)
        position = replace(position, seconds=state["clock"] and state["clock"][position.turn] / 1000)
        try:
            move = self.choose(replace(position, pieces=dict(position.pieces)))
            if move not in state["legal"]:
                raise ValueError(say("illegal", move=move))
            return move
        except Exception:
            details = traceback.format_exc()
            if details not in self.tracebacks:
                self.tracebacks.add(details)
                print(details, end="", file=sys.stderr)
            tell("failed", position=position)
            return str(random.choice(state["legal"]))


def read_flags(name: str) -> argparse.Namespace:
    global language

    def refuse(flag: str | None) -> NoReturn:
        tell("bad-flag", flag=flag)
        sys.exit(2)

    def word(typed: str) -> str:
        return TYPED.get(typed.lower(), typed.lower())

    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--help", "-h", action="store_true")
    parser.add_argument("--lang", choices=["en", "pt"], default=language)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", default="7879")
    parser.add_argument("--code")
    parser.add_argument("--name", default=name)
    parser.add_argument("--game", type=word, choices=GAMES, default="chess")
    parser.add_argument("--opponent", type=word, default="random")
    parser.add_argument("--side", type=word)
    parser.add_argument("--size", type=int)
    parser.add_argument("--chess960", action="store_true")
    try:
        flags, unnamed = parser.parse_known_args()
    except argparse.ArgumentError as error:
        refuse(error.argument_name)
    language = flags.lang
    if flags.help:
        print(say("usage"))
        sys.exit()

    # CODE HOST PORT may also come without their names. PowerShell drops an empty CODE, which leaves the address first.
    if unnamed and re.search(r"[.:]|^localhost$", unnamed[0]):
        unnamed.insert(0, "")
    for stray in [it for it in unnamed if it.startswith("-")] + unnamed[3:]:
        refuse(stray)
    vars(flags).update((key, value) for key, value in zip(("code", "host", "port"), unnamed) if value)
    if not flags.port.isdecimal() or int(flags.port) > 65535:
        refuse("--port")
    flags.port = int(flags.port)
    # The page's address will do for a host: http://192.168.0.10:7878/
    if "/" in flags.host or flags.host.count(":") == 1:
        flags.host = urlsplit("//" + flags.host.split("//")[-1]).hostname
    return flags


def run(choose: Callable[[Position], str], name: str = "Bot") -> None:
    """Connects to Tabuleiro as the command line says, and plays the moves that `choose` returns."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old Windows console cannot show every letter
    try:
        Bot(choose, read_flags(name)).keep_playing()
    except KeyboardInterrupt:
        sys.exit(130)

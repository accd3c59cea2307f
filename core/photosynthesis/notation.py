"""Moves as a record writes them, such as "plant 2,1 1,1"."""

from typing import Any, Callable

from ..moves import Finish, MoveOf
from ..records.fields import bad, choose, number, shown
from .board import EMPTY, SIZES, axial, cell_at, owner, piece, size_of
from .corrections import (
    Put,
    SetAvailable,
    SetEnergy,
    SetStack,
    SetStock,
    SetSun,
    SetTokens,
    SetTurn,
    SetUsed,
)
from .moves import Buy, EndTurn, Grow, Harvest, Place, Plant
from .rules import Photosynthesis

# Each form has a word, what follows it, and what makes the move from those numbers.
_FORMS: tuple[tuple[str, str, Callable[..., MoveOf[Photosynthesis]]], ...] = (
    ("place", "Q,R", Place),
    ("buy", "SIZE", Buy),
    ("plant", "Q,R Q,R", Plant),
    ("grow", "Q,R", Grow),
    ("harvest", "Q,R", Harvest),
    ("end", "", EndTurn),
    ("finish", "", Finish),
    ("put", "Q,R SEAT SIZE", lambda cell, seat, size: Put(cell, piece(seat, size))),
    ("clear", "Q,R", lambda cell: Put(cell, EMPTY)),
    ("energy", "SEAT N", SetEnergy),
    ("tokens", "SEAT N...", SetTokens),
    ("available", "SEAT SIZE N", SetAvailable),
    ("stock", "SEAT SIZE N", SetStock),
    ("stack", "LEAVES N", SetStack),
    ("sun", "SIDE", SetSun),
    ("turn", "N SEAT", SetTurn),
    ("use", "Q,R", lambda cell: SetUsed(cell, 1)),
    ("free", "Q,R", lambda cell: SetUsed(cell, 0)),
)
_WORDS = tuple(word for word, _, _ in _FORMS)


def read_cell(q: Any, r: Any, place: str) -> int:
    at = number(q, place, "q", -99, 99), number(r, place, "r", -99, 99)
    if cell_at(*at) < 0:
        raise bad(place, f"{at[0]},{at[1]} is off the board")
    return cell_at(*at)


def write_cell(cell: int) -> str:
    return ",".join(str(n) for n in axial(cell))


def _read_argument(kind: str, word: str, place: str, seats: int) -> int:
    if kind == "Q,R":
        if word.count(",") != 1:
            raise bad(place, f"{shown(word)} is not a space such as 1,-2")
        return read_cell(word.split(",")[0], word.split(",")[1], place)
    if kind == "SIZE":
        return choose(word, SIZES, place, "size")
    low, high = {"SEAT": (0, seats - 1), "LEAVES": (1, 4), "SIDE": (0, 5)}.get(kind, (0, 999))
    return number(word, place, "the amount" if kind[0] == "N" else kind.lower(), low, high)


def _write_argument(kind: str, value: int) -> str:
    return write_cell(value) if kind == "Q,R" else SIZES[value] if kind == "SIZE" else str(value)


def read_move(line: str, place: str, seats: int) -> MoveOf[Photosynthesis]:
    words = ",".join(part.strip() for part in line.split(",")).split() or [""]
    word, form, make = _FORMS[choose(words[0], _WORDS, place, "move")]
    kinds = form.split()
    if form.endswith("..."):
        kinds = kinds[:1] + ["N"] * (len(words) - 2)
    if len(kinds) != len(words) - 1:
        raise bad(place, "write it as " + shown((word + " " + form).strip()))
    return make(*[_read_argument(k, w, place, seats) for k, w in zip(kinds, words[1:])])


def write_move(move: MoveOf[Photosynthesis]) -> str:
    if isinstance(move, Put):
        if move.piece == EMPTY:
            return "clear " + write_cell(move.cell)
        return f"put {write_cell(move.cell)} {owner(move.piece)} {SIZES[size_of(move.piece)]}"
    if isinstance(move, SetUsed):
        return ("use " if move.used else "free ") + write_cell(move.cell)
    maker = Plant if isinstance(move, Plant) else Finish if isinstance(move, Finish) else type(move)
    ((word, form),) = [(word, form) for word, form, make in _FORMS if make is maker]
    kinds = form.split() + ["N"] * len(move.numbers)
    return " ".join([word] + [_write_argument(*pair) for pair in zip(kinds, move.numbers)])

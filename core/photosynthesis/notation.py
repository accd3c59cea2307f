"""Moves as a record writes them, such as "plant 2,1 1,1"."""

from ..fields import bad, choose, number, shown
from ..game import FINISH
from .board import SIZES, axial, cell_at, owner, piece, size_of
from .position import PUT, SET_ENERGY, SET_TOKENS
from .referee import (
    BUY,
    END,
    GROW,
    HARVEST,
    PLACE,
    PLANT,
    SET_AVAILABLE,
    SET_STACK,
    SET_STOCK,
    SOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..game import Move

# The word, the verb, and what follows the word.
_FORMS = (
    ("place", PLACE, "Q,R"),
    ("buy", BUY, "SIZE"),
    ("plant", PLANT, "Q,R Q,R"),
    ("grow", GROW, "Q,R"),
    ("harvest", HARVEST, "Q,R"),
    ("end", END, ""),
    ("finish", FINISH, ""),
    ("put", PUT, "Q,R SEAT SIZE"),
    ("clear", PUT, "Q,R"),
    ("energy", SET_ENERGY, "SEAT N"),
    ("tokens", SET_TOKENS, "SEAT N..."),
    ("available", SET_AVAILABLE, "SEAT SIZE N"),
    ("stock", SET_STOCK, "SEAT SIZE N"),
    ("stack", SET_STACK, "LEAVES N"),
)
_WORDS = tuple(form[0] for form in _FORMS)


def read_cell(q: "Any", r: "Any", place: str) -> int:
    at = number(q, place, "q", -99, 99), number(r, place, "r", -99, 99)
    if cell_at(*at) < 0:
        raise bad(place, f"{at[0]},{at[1]} is off the board")
    return cell_at(*at)


def _read_argument(kind: str, word: str, place: str, seats: int) -> int:
    if kind == "Q,R":
        if word.count(",") != 1:
            raise bad(place, f"{shown(word)} is not a space such as 1,-2")
        return read_cell(word.split(",")[0], word.split(",")[1], place)
    if kind == "SIZE":
        return choose(word, SIZES, place, "size")
    low, high = {"SEAT": (0, seats - 1), "LEAVES": (1, 4)}.get(kind, (0, 999))
    return number(word, place, "the amount" if kind[0] == "N" else kind.lower(), low, high)


def read_move(line: str, place: str, seats: int) -> "Move":
    words = ",".join(part.strip() for part in line.split(",")).split() or [""]
    word, verb, form = _FORMS[choose(words[0], _WORDS, place, "move")]
    kinds = form.split()
    if form.endswith("..."):
        kinds = kinds[:1] + ["N"] * (len(words) - 2)
    if len(kinds) != len(words) - 1:
        raise bad(place, "write it as " + shown((word + " " + form).strip()))
    numbers = [_read_argument(k, w, place, seats) for k, w in zip(kinds, words[1:])]
    if verb == PUT:
        numbers[1:] = [piece(numbers[1], numbers[2]) if word == "put" else 0]
    return tuple([verb] + numbers)


def write_move(move: "Move") -> str:
    verb, numbers = PLANT if move[0] == SOW else move[0], list(move[1:])
    word, _, form = [form for form in _FORMS if form[1] == verb][0]
    if verb == PUT:
        standing = numbers.pop()
        numbers += [owner(standing), size_of(standing)] if standing else []
        word = "put" if standing else "clear"
    words = [word]
    for kind, value in zip(form.split() + ["N"] * len(numbers), numbers):
        if kind == "Q,R":
            words.append(",".join(str(n) for n in axial(value)))
        else:
            words.append(SIZES[value] if kind == "SIZE" else str(value))
    return " ".join(words)

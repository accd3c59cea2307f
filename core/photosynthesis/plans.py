"""A planned turn is a list of entries."""

from typing import List

from ..moves import MoveOf
from .moves import EndTurn
from .rules import Photosynthesis

Entry = List["MoveOf[Photosynthesis]"]  # An entry is an action, after any purchase that it needs.


def apply_all(game: Photosynthesis, entries: list[Entry]) -> None:
    for entry in entries:
        for move in entry:
            move.apply(game)


def actions_of(plan: list[Entry]) -> list[Entry]:
    return [entry for entry in plan if not isinstance(entry[0], EndTurn)]

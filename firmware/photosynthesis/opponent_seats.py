"""Whether a person is to move, or the handheld."""

from core.photosynthesis.options import HANDHELD
from core.photosynthesis.rules import Photosynthesis
from firmware.table.table import Table


class ByHand:
    """The turn of the handheld's that the table has taken over, if any."""

    def __init__(self, table: Table[Photosynthesis]) -> None:
        self.turn: int | None = None


def level_of(game: Photosynthesis) -> int:
    """Returns the level of the seat whose turn it is, or 0 for a person."""
    levels = HANDHELD.of(game.options)
    return levels[game.player()] if levels else 0


def level_to_move(table: Table[Photosynthesis]) -> int:
    level = level_of(table.game)
    return level if level and table.shared(ByHand).turn != table.game.turns else 0

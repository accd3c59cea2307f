"""A turn that the handheld plays itself."""

from core.photosynthesis.plans import Entry
from core.photosynthesis.rules import Photosynthesis
from firmware.photosynthesis.move_preview import MovePreview
from firmware.photosynthesis.opponent_seats import ByHand, level_of
from firmware.photosynthesis.thinking import Thinking
from firmware.photosynthesis.turn_view import announce_any_round
from firmware.table.table import Table


async def take_a_turn(table: Table[Photosynthesis]) -> None:
    """Plans a turn, and enters each action once its pieces are moved.

    B hands the rest of the turn to the table.
    """
    plan = await Thinking(table, level_of(table.game), "By hand") or []
    for count, entry in enumerate(plan):
        if not (await OwnMove(table, entry, f"{count + 1}/{len(plan)}") and table.play(*entry)):
            break
        if entry is plan[-1]:
            announce_any_round(table)
            return
    table.shared(ByHand).turn = table.game.turns


class OwnMove(MovePreview):
    answer: bool | None
    hints = ("Done", "By hand", "")

    def __init__(self, table: Table[Photosynthesis], entry: Entry, place: str) -> None:
        super().__init__(table)
        self._entry, self.corner = entry, f"{self.stage()}: {place}"

    def draw(self) -> None:
        self.draw_entry(self._entry)

    def on_a(self) -> None:
        self.give(True)

"""The board while a turn is being planned."""

from core.photosynthesis.planning import Planner
from core.photosynthesis.plans import Entry
from core.photosynthesis.rules import Photosynthesis
from firmware.photosynthesis.turn_view import TurnView
from firmware.table.table import Table

_TRIES_BETWEEN_KEYS = 2


class Thinking(TurnView):
    answer: list[Entry] | None
    works_when_idle = True

    def __init__(self, table: Table[Photosynthesis], level: int, way_out: str) -> None:
        super().__init__(table)
        self.corner, self.hints = f"Level {level}", ("", way_out, "")
        self._planner = Planner(self.game, level)
        self._steps, self._tried = self._planner.steps(), 0

    def draw(self) -> None:
        self.picture.board(self.game.board, self.game.sun)
        self.draw_energy()

    def status(self) -> str:
        return f"Thinking: {self._tried} ways tried"

    def work(self) -> None:
        for _ in self._steps:
            self._tried += 1
            if self._tried % _TRIES_BETWEEN_KEYS == 0:
                return
        self.give(self._planner.entries)

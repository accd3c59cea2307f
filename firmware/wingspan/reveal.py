"""The score sheet, shown category by category with running totals."""

from typing import Sequence

from core.wingspan.rules import Wingspan
from firmware.table.table import Table
from firmware.ui.columns import Columns
from firmware.ui.paint import sentence
from firmware.ui.view import direction
from hal.buttons import LEFT

_SHORT = {"face_down": "down"}


class Reveal(Columns):
    """The cursor is how many categories are shown. A after the last gives True."""

    answer: bool | None
    title = "Score sheet"
    hints = ("Next", "Back", "Scores")

    def __init__(self, table: Table[Wingspan]) -> None:
        super().__init__(table.ui)
        parts = table.game.parts()
        shown = [at for at, (p, _) in enumerate(parts[0]) if p != "nectar" or table.game.has_nectar]
        self._points: list[Sequence[int]] = [[own[at][1] for own in parts] for at in shown]
        self.rows, self.cursor, self._seat = len(shown), 1, 0
        labels = [sentence(_SHORT.get(parts[0][at][0], parts[0][at][0])) for at in shown]
        self.fill(labels, self._points, self._totals(self.rows))

    def _totals(self, rows: int) -> list[int]:
        return [sum(column[:rows]) for column in zip(*self._points)]

    def draw(self) -> None:
        self.bring_into_view(self.cursor - 1, self._seat)
        self.draw_columns(self.cursor)
        self._draw_totals()

    def _draw_totals(self) -> None:
        totals = self._totals(self.cursor)
        self.draw_totals("Total" if self.cursor == self.rows else "So far", totals, max(totals))

    def move(self, key: int) -> None:
        """To the columns that do not fit, or back over the rows."""
        if key >= LEFT:
            self._seat = 0 if direction(key) < 0 else len(self.ui.names) - 1
        else:
            self.cursor = min(max(self.cursor + direction(key), 1), self.rows)
        self.ui.redraw()

    def on_a(self) -> None:
        if self.cursor == self.rows:
            self.give(True)
            return
        self.cursor += 1
        if self.bring_into_view(self.cursor - 1, self._seat):
            self.ui.redraw()
        else:
            self.draw_row(self.cursor - 1)
            self._draw_totals()

    def on_x(self) -> None:
        self.give(None)

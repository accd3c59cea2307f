"""The score sheet, shown row by row with running totals."""

from core.standings import Standings
from firmware.ui.columns import Columns
from firmware.ui.draw import sentence
from firmware.ui.ui import Ui
from firmware.ui.view import GOES_ON, direction
from hal.buttons import LEFT


class ScoreReveal(Columns):
    """The cursor is how many rows are shown. A after the last gives True."""

    answer: bool | None
    title = "Score sheet"
    hints = ("Next", "Back", "Scores")
    tap = GOES_ON

    def __init__(self, ui: Ui, standings: Standings) -> None:
        super().__init__(ui)
        rows, self._lowest_wins = standings.rows(), standings.game.lowest_wins
        self._points = [points for _, points in rows]
        self.rows, self.cursor, self._seat = len(rows), 1, 0
        labels = [sentence(label.replace("_", " ")) for label, _ in rows]
        self.fill(labels, self._points, self._totals(self.rows))

    def _totals(self, rows: int) -> list[int]:
        return [sum(column[:rows]) for column in zip(*self._points)]

    def draw(self) -> None:
        self.bring_into_view(self.cursor - 1, self._seat)
        self.draw_columns(self.cursor)
        self._draw_totals()

    def _draw_totals(self) -> None:
        totals = self._totals(self.cursor)
        best = min(totals) if self._lowest_wins else max(totals)
        self.draw_totals("Total" if self.cursor == self.rows else "So far", totals, best)

    def move(self, key: int) -> None:
        """Scrolls sideways to the columns that do not fit, or steps up and down over the rows."""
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


async def reveal(ui: Ui, standings: Standings, at_once: bool = False) -> bool:
    """Shows the score sheet. Returns False if the table leaves it before its end."""
    sheet = ScoreReveal(ui, standings)
    if at_once:
        sheet.cursor = sheet.rows
    return not sheet.rows or bool(await sheet)

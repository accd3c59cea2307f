"""Views of the board that only move the sun: matching the table, and the forecast."""

from core.photosynthesis.board import SIDES
from core.photosynthesis.rules import Photosynthesis
from firmware.photosynthesis.painter import BoardView, Painter
from firmware.table.table import Table
from hal.buttons import RIGHT


async def line_up(table: Table[Photosynthesis]) -> None:
    painter = table.shared(Painter)
    await WhereIsTheSun(table)
    table.settings.update(table.game.NAME, {"turn": painter.turn})
    painter.is_lined_up = True


class WhereIsTheSun(BoardView):
    """Turns board and sun together, until the sun stands where it does on the table."""

    title = "Where is your sun?"
    hints = ("OK", "", "")
    stops = SIDES

    def draw(self) -> None:
        self.cursor = self.painter.turn
        self.painter.board(self.game.board, self.game.sun)
        self.painter.corners(self.game.energy)

    def moved_from(self, old: int) -> None:
        self.painter.turn_to(self.cursor)
        self.ui.redraw_cleared()

    def status(self) -> str:
        return "◀▶ Turn it to match the table"

    def on_a(self) -> None:
        self.give(None)


class Forecast(BoardView):
    title = "Forecast"
    hints = ("Next", "Back", "")
    stops = SIDES

    def draw(self) -> None:
        self.corner = f"Income at sun +{self.cursor + 1}"
        self.painter.corners(self.painter.board(self.game.board, self.game.sun + self.cursor + 1))

    def moved_from(self, old: int) -> None:
        self.draw()

    def status(self) -> str:
        return "◀▶ The next six suns"

    def on_a(self) -> None:
        self.move(RIGHT)

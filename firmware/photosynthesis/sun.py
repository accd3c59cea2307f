"""Views of the board that only move the sun: matching the table, and the forecast."""

from core.photosynthesis.board import SIDES
from core.photosynthesis.rules import Photosynthesis
from firmware.photosynthesis.board_view import ROTATION, BoardPicture, BoardView
from firmware.table.table import Table
from firmware.ui.view import GOES_ON, POINTS, Target
from hal.buttons import RIGHT


async def ask_where_the_sun_is(table: Table[Photosynthesis]) -> None:
    picture = table.shared(BoardPicture)
    kept = picture.turn
    try:
        await WhereIsTheSun(table)
        kept, picture.is_lined_up = picture.turn, True
        table.settings.set(ROTATION.to(kept))
    finally:
        picture.turn_to(kept)  # If Y led away, the screen beneath still has the old spots.


class WhereIsTheSun(BoardView):
    """Turns board and sun together, until the sun stands where it does on the table."""

    title = "Where is your sun?"
    hints = ("OK", "", "")
    stops = SIDES
    tap = POINTS

    def draw(self) -> None:
        self.cursor = self.picture.turn
        self.picture.board(self.game.board, self.game.sun)
        self.picture.corners(self.game.energy)

    def targets(self) -> list[Target]:
        return self.picture.suns(self.game.sun)

    def moved_from(self, old: int) -> None:
        self.picture.turn_to(self.cursor)
        self.ui.redraw_cleared()

    def status(self) -> str:
        return "◀▶ Turn it to match the table"

    def on_a(self) -> None:
        self.give(None)


class Forecast(BoardView):
    title = "Forecast"
    hints = ("Next", "Back", "")
    tap = GOES_ON

    def __init__(self, table: Table[Photosynthesis]) -> None:
        super().__init__(table)
        self.stops = min(self.game.suns_to_come(), SIDES)
        self.hints = ("Next" if self.stops > 1 else "", "Back", "")

    def draw(self) -> None:
        self.corner = f"Income at sun +{self.cursor + 1}"
        self.picture.corners(
            self.picture.board(self.game.board, self.game.next_sun() + self.cursor)
        )

    def moved_from(self, old: int) -> None:
        self.draw()

    def status(self) -> str:
        return f"◀▶ The next {self.stops} suns" if self.stops > 1 else "The last sun"

    def on_a(self) -> None:
        self.move(RIGHT)

"""Paints the board's regions."""

from typing import Callable

from core.bosk.moves import Paint
from core.bosk.regions import REGIONS, UNPAINTED
from core.bosk.rules import Bosk
from firmware.bosk.look import REGION_COLOURS
from firmware.bosk.painter import SIDE, SquareChoice
from firmware.table.table import Table
from firmware.ui import paint
from firmware.ui.view import BOTTOM, TOP
from hal.palette import CREAM, NIGHT


class MapPainter(SquareChoice):
    """With the brush down, each square that the cursor enters is painted."""

    painted, with_piles, with_trees = True, False, False

    def __init__(self, table: Table[Bosk], when_whole: Callable[[], None]) -> None:
        super().__init__(table)
        self._when_whole = when_whole
        self.brush, self.is_down = 0, False
        self._blank = self.game.unpainted()
        self.offer_all()

    def draw(self) -> None:
        self.draw_ground()
        self.draw_pieces()
        self.draw_spot(self.cursor, True)
        self._draw_brush()

    def _draw_brush(self) -> None:
        self.title = "Map: " + REGIONS[self.brush]
        self._status = "The brush is down: move to paint"
        if not self.is_down:
            self._status = f"{self._blank} squares are still blank"
        self.hints = ("Lift" if self.is_down else "Paint", "Done", "Colour")
        self.screen.fill(SIDE, TOP, 63, BOTTOM - TOP, NIGHT)
        for region in range(len(REGIONS)):
            self.screen.fill(SIDE + 24, TOP + 5 + 21 * region, 32, 17, REGION_COLOURS[region])
        self.screen.text("▶", SIDE + 8, TOP + 4 + 21 * self.brush, CREAM)

    def draw_spot(self, spot: int, selected: bool) -> None:
        self.draw_square(spot)
        if selected:
            x, y = self.left + (spot & 15) * self.pitch + 1, self.top + (spot >> 4) * self.pitch + 1
            paint.frame(self.screen, x, y, self.pitch - 1, self.pitch - 1, CREAM)

    def status(self) -> str:
        return self._status

    def _paint(self) -> None:
        square = self.square()
        if self.is_down and self.game.map[square] != self.brush:
            was_blank = self.game.map[square] == UNPAINTED
            if self.table.play(Paint(square, self.brush)) and was_blank:
                self._blank -= 1
                if not self._blank:
                    self._when_whole()
                    self.ui.toast("The map is whole, and kept")

    def moved_from(self, old: int) -> None:
        self._paint()
        SquareChoice.moved_from(self, old)

    def on_a(self) -> None:
        self.is_down = not self.is_down
        self._paint()
        self.draw_spot(self.cursor, True)
        self._draw_brush()

    def on_x(self) -> None:
        self.brush, self.is_down = (self.brush + 1) % len(REGIONS), False
        self._draw_brush()

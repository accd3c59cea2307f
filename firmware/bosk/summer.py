"""Steps through summer's trails, to show why each paid what it did."""

from core.bosk.board import at
from core.bosk.rules import SUMMER_PRIZES, Bosk
from core.game import BLANK
from core.majority import outcomes
from firmware.bosk.park_view import SIDE, ParkView
from firmware.table.table import Table
from firmware.ui import draw
from firmware.ui.view import BOTTOM, POINTS, TOP, Target
from hal.palette import CREAM, MEADOW, NIGHT, PINE, SAGE, YELLOW

_SHORT = ("alone", "1st", "tied 1st", "2nd", "tied 2nd", "")
_RULER = 7  # The ruler takes this many pixels at the start of a trail.


class Summer(ParkView):
    """The cursor is 0 for the totals, then each trail in turn."""

    with_piles = False
    tap = POINTS

    def __init__(self, table: Table[Bosk], onward: str = "") -> None:
        """`onward` is the season that A leads to, if it does."""
        super().__init__(table)
        self.hints = (draw.sentence(onward), "", "") if onward else ("", "Back", "")
        self._sums = self.game.trails()
        self.stops = len(self._sums) + 1

    def draw(self) -> None:
        self.draw_ground()
        self.draw_ruler()
        self.draw_pieces(True)
        self.draw_spot(self.cursor, True)

    def draw_region(self, region: int, x: int, y: int, width: int) -> None:
        """Draws nothing: terrain has no part in summer, and its stripes would hide the trail."""

    def shows(self, spot: int) -> bool:
        return True

    def targets(self) -> list[Target]:
        return [(SIDE, TOP, 63, BOTTOM - TOP, "All trails", 0)]

    def _draw_trail(self, trail: int, colour: int) -> None:
        size, pitch = self.game.size, self.pitch
        line = trail % (size - 1) + 1
        first = self.spot_of(at(0, line) if trail < size - 1 else at(line, 0), False)
        across = (first & 15) in (0, size)
        x, y, length = self.left, self.top, size * pitch - _RULER
        if across:
            self.screen.fill(x + _RULER, y + (first >> 4) * pitch, length, 1, colour)
        else:
            self.screen.fill(x + (first & 15) * pitch, y + _RULER, 1, length, colour)
        for spot in self.trees:
            if spot >> 4 == first >> 4 if across else spot & 15 == first & 15:
                self.draw_tree(spot, False)

    def draw_spot(self, spot: int, selected: bool) -> None:
        if spot:
            self._draw_trail(spot - 1, CREAM if selected else PINE)
        if not selected:
            return
        self.title = "Summer: " + (self.game.trail_name(spot - 1) if spot else "all trails")
        if not spot:
            self.draw_summer()
            return
        screen, sums = self.screen, self._sums[spot - 1]
        screen.fill(SIDE - 2, TOP, 242 - SIDE, BOTTOM - TOP, NIGHT)
        for seat, outcome in enumerate(outcomes(sums)):
            y, prize = TOP + 3 + 43 * seat, SUMMER_PRIZES[outcome]
            self.ui.chip(seat, SIDE, y)
            screen.text(str(sums[seat]), SIDE + 22, y, CREAM if sums[seat] else MEADOW)
            if prize:
                screen.text(f"+{prize}", SIDE + 44, y, YELLOW)
            screen.text(_SHORT[outcome], SIDE + 1, y + 19, SAGE)

    def status(self) -> str:
        if not self.cursor and max(self.game.summer_corrections) != BLANK:
            return "* Corrected.  ◀▶ Each trail"
        return "◀▶ Each trail, and why it paid"

    def on_a(self) -> None:
        if self.hints[0]:
            self.give(None)

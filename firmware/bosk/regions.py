"""Steps through winter's regions, to show why each paid what it did."""

from core.bosk.regions import REGIONS
from core.bosk.rules import WINTER_PRIZES, Bosk
from core.game import NOBODY
from core.majority import OUTCOMES, outcomes
from firmware.bosk.look import REGION_COLOURS
from firmware.bosk.summer import Summer
from firmware.table.table import Table
from firmware.ui.menu import call
from firmware.ui.payout import draw_payout
from firmware.ui.steps import Steps
from firmware.ui.view import TOP
from hal.buttons import UP


def part_label(game: Bosk, seat: int, part: str) -> str:
    return part + (", the trails" if part == "summer" else ", the regions")


class Regions(Steps):
    """The same for every seat."""

    stops = len(REGIONS)

    def __init__(self, table: Table[Bosk], seat: int = NOBODY) -> None:
        super().__init__(table.ui)
        self._table = table
        self._counts = table.game.counts()

    def draw(self) -> None:
        region, counts = self.cursor, self._counts[self.cursor]
        self.title, self.corner = "Winter: " + REGIONS[region], f"{region + 1}/{len(REGIONS)}"
        found = outcomes(counts)
        notes = [OUTCOMES[outcome] if count else "" for outcome, count in zip(found, counts)]
        draw_payout(self.ui, counts, notes, [WINTER_PRIZES[outcome] for outcome in found])
        self.screen.fill(0, TOP, 240, 3, REGION_COLOURS[region])

    def status(self) -> str:
        return "Squares held.  ▲ Summer's trails"

    def move(self, key: int) -> None:
        if key == UP:
            self.ui.open(call(Summer, self._table))
        else:
            Steps.move(self, key)

"""Steps through winter's regions, to show why each paid what it did."""

from core.bosk.regions import REGIONS
from core.bosk.rules import WINTER_PRIZES, Bosk
from core.majority import OUTCOMES, outcomes
from firmware.bosk.colours import REGION_COLOURS
from firmware.bosk.summer import Summer
from firmware.table.table import Table
from firmware.ui.menu import call
from firmware.ui.payout import draw_payout
from firmware.ui.steps import Steps
from firmware.ui.view import TOP
from hal.buttons import UP


class WinterExplanation(Steps):
    stops = len(REGIONS)

    def __init__(self, table: Table[Bosk]) -> None:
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
        if self._table.game.is_corrected(self.cursor):
            return "Corrected.  ▲ Summer's trails"
        return "Squares held.  ▲ Summer's trails"

    def move(self, key: int) -> None:
        if key == UP:
            self.ui.open(call(Summer, self._table))
        else:
            Steps.move(self, key)

"""The birdfeeder's dice, for a table that has mislaid its own. They are not saved."""

from core.wingspan.feeder import Feeder
from core.wingspan.rules import Wingspan
from firmware.table.table import Table
from firmware.ui.menu import Item, Menu, call
from firmware.ui.paint import sentence


class Birdfeeder(Menu):
    title = "Birdfeeder"
    row_height = 34

    def __init__(self, table: Table[Wingspan]) -> None:
        super().__init__(table.ui)
        self._feeder = Feeder(table.game.has_nectar, table.random_below)

    def build(self) -> list[Item]:
        may = self._feeder.may_reroll()
        self.hints = ("Take", "Back", "Reroll" if may else "")
        note = "One face is left: you may reroll" if may else ""
        return [
            Item(sentence(face.replace("/", " or ")), call(self._take, die), note=note)
            for die, face in enumerate(self._feeder.dice)
        ]

    async def _take(self, die: int) -> None:
        if self._feeder.take(die):
            self.ui.toast("It was empty, so it is rerolled")

    def on_x(self) -> None:
        if self._feeder.may_reroll():
            self._feeder.roll()
            self.ui.redraw()
        else:
            self.ui.toast("Only when all show one face")

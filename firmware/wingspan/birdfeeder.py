"""The birdfeeder's dice, for a table that has mislaid its own. They are not saved."""

from core.wingspan.feeder import Feeder
from core.wingspan.rules import OCEANIA
from firmware.ui.menu import Item, Menu, call
from firmware.ui.paint import sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table.session import Session


class Birdfeeder(Menu):
    title = "Birdfeeder"
    row_height = 34

    def __init__(self, session: "Session") -> None:
        super().__init__(session.app)
        self._feeder = Feeder(OCEANIA in session.game.sets, self.app.device.power.random_below)
        self._feeder.dice = session.kept.setdefault("dice", self._feeder.dice)

    def build(self) -> list[Item]:
        may = self._feeder.may_reroll()
        self.hints = ("Take", "Back", "Reroll" if may else "")
        note = "One face is left: you may reroll" if may else ""
        return [
            Item(sentence(face.replace("/", " or ")), call(self._take, die), note=note)
            for die, face in enumerate(self._feeder.dice)
        ]

    def _take(self, die: int) -> None:
        if self._feeder.take(die):
            self.app.toast("It was empty, so it is rerolled")
        self.app.redraw()

    def on_x(self) -> None:
        if self._feeder.may_reroll():
            self._feeder.roll()
            self.app.redraw()
        else:
            self.app.toast("Only when all show one face")

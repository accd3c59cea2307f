"""The birdfeeder's dice, for a table that has mislaid its own. They are not saved."""

from core.wingspan.feeder import Feeder
from firmware.ui import draw
from firmware.ui.ui import Ui
from firmware.ui.view import TOP, View
from firmware.wingspan.icons import draw_icon
from hal.palette import BARK, CREAM, MOSS, NIGHT, PINE

_DIE = 52
_PLACES = ((22, 54), (94, 54), (166, 54), (58, 114), (130, 114))


class Birdfeeder(View):
    title = "Birdfeeder"

    def __init__(self, ui: Ui, feeder: Feeder) -> None:
        super().__init__(ui)
        self._feeder = feeder

    def draw(self) -> None:
        self.stops = len(self._feeder.dice)
        self.cursor = min(self.cursor, self.stops - 1)
        self.corner = f"{self.stops} left"
        self.hints = ("Take", "Back", "Reroll" if self._feeder.may_reroll() else "")
        for step in range(5):
            self.screen.fill(100 - 23 * step, TOP + 6 + 8 * step, 40 + 46 * step, 8, BARK)
        self.screen.fill(8, TOP + 171, 224, 4, BARK)
        for die in range(self.stops):
            self.draw_spot(die, die == self.cursor)

    def draw_spot(self, spot: int, selected: bool) -> None:
        (x, y), foods = _PLACES[spot], self._feeder.dice[spot].split("/")
        self.screen.fill(x, TOP + y, _DIE, _DIE, PINE)
        draw.outline(self.screen, x, TOP + y, _DIE, _DIE, MOSS)
        draw.outline(
            self.screen, x - 3, TOP + y - 3, _DIE + 6, _DIE + 6, CREAM if selected else NIGHT
        )
        for index, food in enumerate(foods):
            inset = 6 + 21 * index if len(foods) > 1 else 16
            draw_icon(self.screen, food, x + inset, TOP + y + inset)

    def status(self) -> str:
        return draw.sentence(self._feeder.dice[self.cursor].replace("/", " or "))

    def on_a(self) -> None:
        if self._feeder.take(self.cursor):
            self.ui.toast("It was empty, so it is rerolled")
        self.ui.redraw()

    def on_x(self) -> None:
        if self._feeder.may_reroll():
            self._feeder.roll()
            self.ui.toast("Rerolled")
            self.ui.redraw()
        else:
            self.ui.toast("Only when all show one face")

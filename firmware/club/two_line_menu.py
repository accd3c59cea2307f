"""A list with two lines for each item: its label and value, and then its note."""

from firmware.ui import draw
from firmware.ui.menu import Menu
from hal.font import BODY
from hal.palette import CREAM, MEADOW, MOSS, PINE, SAGE, YELLOW


class TwoLineMenu(Menu):
    row_height = 43

    def draw_spot(self, spot: int, selected: bool) -> None:
        item, screen = self.items[spot], self.screen
        y = self.top_of(spot) + 2
        draw.row(screen, y, self.row_height - 2, selected)
        end = draw.right(screen, item.value, 230, y + 1, MOSS if selected else YELLOW)
        screen.text(BODY.fit(item.label, end - 14), 8, y + 1, PINE if selected else CREAM)
        screen.text(BODY.fit(item.note, 222), 8, y + 20, MEADOW if selected else SAGE)

    def status(self) -> str:
        return ""

    def on_a(self) -> None:
        if self.hints[0]:
            Menu.on_a(self)

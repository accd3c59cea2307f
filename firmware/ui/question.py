"""A few lines of text, and answers to choose from."""

from firmware.ui import draw
from firmware.ui.menu import Item, Menu
from firmware.ui.ui import Ui
from firmware.ui.view import BOTTOM, TOP
from hal.palette import MIST


class Question(Menu):
    """The first answer should be the safe one."""

    def __init__(self, ui: Ui, title: str, text: str, answers: list[Item]) -> None:
        self.top = BOTTOM - self.row_height * len(answers)
        super().__init__(ui, title, answers)
        self._lines = draw.wrap(text, 228)[: (self.top - TOP - 8) // 20]

    def draw(self) -> None:
        for index, line in enumerate(self._lines):
            self.screen.text(line, 6, TOP + 8 + 20 * index, MIST)
        Menu.draw(self)


class ReallyGoOn(Question):
    """A check after an X that may have been one too many. X does nothing here."""

    hints = ("Go on", "Back", "")

    def __init__(self, ui: Ui, seat: int, text: str) -> None:
        super().__init__(ui, ui.names[seat], text, [Item("Go on anyway")])
        self.seat = seat


async def confirm(ui: Ui, title: str, text: str, *, no: str, yes: str, note: str = "") -> bool:
    return await Question(ui, title, text, [Item(no), Item(yes, note=note)]) == 1

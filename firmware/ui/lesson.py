"""Teaches in a few screens, each a picture over some lines of text."""

from typing import Callable, Sequence

from firmware.ui import draw
from firmware.ui.steps import Steps
from firmware.ui.ui import Ui
from firmware.ui.view import BOTTOM, TOP
from hal.palette import CREAM
from hal.screen import Screen

LINES, _LINE = 5, 19
MIDDLE = TOP + 40  # The picture is centred on this y, and is 76 pixels high.


class Slide:
    def __init__(self, title: str, text: str, picture: Callable[[Screen], None]) -> None:
        self.title, self.text, self.picture = title, text, picture


class Lesson(Steps):
    hints = ("Next", "Back", "Close")

    def __init__(self, ui: Ui, slides: Sequence[Slide]) -> None:
        super().__init__(ui)
        self._slides, self.stops = slides, len(slides)

    def draw(self) -> None:
        slide = self._slides[self.cursor]
        self.title, self.corner = slide.title, f"{self.cursor + 1}/{self.stops}"
        slide.picture(self.screen)
        for row, line in enumerate(draw.wrap(slide.text, 230)):
            self.screen.text(line, 6, BOTTOM - _LINE * (LINES - row), CREAM)

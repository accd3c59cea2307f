"""Paragraphs of text, a page at a time."""

from typing import Sequence

from firmware.ui import draw
from firmware.ui.ui import Ui
from firmware.ui.view import GOES_ON, TOP, View
from hal.buttons import DOWN
from hal.palette import CREAM, YELLOW

_LINES, _LINE = 9, 19


class TextPage(View):
    """Pages of text. A paragraph that ends in a colon is a heading.

    A after the last page gives True.
    """

    answer: bool | None
    hints = ("OK", "Back", "")
    tap = GOES_ON

    def __init__(self, ui: Ui, title: str, paragraphs: Sequence[str]) -> None:
        super().__init__(ui)
        self.title = title
        self._wrapped = [draw.wrap(paragraph, 228) for paragraph in paragraphs]
        lines = sum(len(lines) for lines in self._wrapped)
        self.stops = (lines + _LINES - 1) // _LINES
        self._gap = min(max(_LINES - lines, 0) * _LINE // len(paragraphs), 8)

    def draw(self) -> None:
        y = TOP + 2 - self.cursor * _LINES * _LINE
        for lines in self._wrapped:
            for line in lines:
                if TOP < y < TOP + _LINES * _LINE:
                    heading = line.endswith(":")
                    self.screen.text(
                        line[:-1] if heading else line, 6, y, YELLOW if heading else CREAM
                    )
                y += _LINE
            y += self._gap

    def status(self) -> str:
        return f"▲▼ Page {self.cursor + 1} of {self.stops}" if self.stops > 1 else ""

    def moved_from(self, old: int) -> None:
        self.ui.redraw()

    def on_a(self) -> None:
        if self.cursor + 1 < self.stops:
            self.move(DOWN)
        else:
            self.give(True)

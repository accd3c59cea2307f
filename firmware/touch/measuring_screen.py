"""Finds where a view has a spot, by watching it draw that spot."""

from typing import Tuple

from firmware.ui.view import View
from hal.font import BODY, HIGH, LEFT, TOP, WIDE, Font
from hal.screen import Screen
from hal.transcript import Transcript

Box = Tuple[int, int, int, int]  # A box has x, y, width and height.


class MeasuringScreen(Transcript):
    """A screen that can measure what a view draws. Meanwhile, nothing reaches the display."""

    def __init__(self, inner: Screen) -> None:
        super().__init__(inner)
        self._is_measuring = False
        self._shapes: list[Box] = []
        self._words: list[tuple[int, int, str]] = []

    def measure(self, view: View, spot: int) -> tuple[Box | None, str]:
        """Returns the first shape that a spot draws, which is its ground, and the words on it."""
        self._is_measuring, self._shapes, self._words = True, [], []
        try:
            view.draw_spot(spot, spot == view.cursor)
        finally:
            self._is_measuring = False
        if not self._shapes:
            return None, ""
        left, top, wide, high = self._shapes[0]
        inside = [w for w in self._words if left <= w[1] < left + wide and top <= w[0] < top + high]
        inside.sort(key=lambda word: ((word[0] - top) * 2 // high if high > 32 else 0, word[1]))
        return self._shapes[0], " ".join([word[2] for word in inside if word[2] not in "◀▶"])

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if self._is_measuring:
            self._shapes.append((x, y, width, height))
        else:
            super().fill(x, y, width, height, colour)

    def disc(self, x: int, y: int, radius: int, colour: int) -> None:
        if self._is_measuring:
            self._shapes.append((x - radius, y - radius, 2 * radius + 1, 2 * radius + 1))
        else:
            super().disc(x, y, radius, colour)

    def sprite(self, sprite: bytes, x: int, y: int, first: int, second: int, third: int) -> None:
        if self._is_measuring:
            self._shapes.append((x + sprite[LEFT], y + sprite[TOP], sprite[WIDE], sprite[HIGH]))
        else:
            super().sprite(sprite, x, y, first, second, third)

    def text(self, text: str, x: int, y: int, colour: int, font: Font = BODY) -> int:
        if not self._is_measuring:
            return super().text(text, x, y, colour, font)
        self._words.append((y + font.height // 2, x, text))
        return x + font.width(text)

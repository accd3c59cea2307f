"""Our glyphs in the form that adafruit_display_text takes."""

import displayio
from fontio import Glyph

from hal.font import ADVANCE, HIGH, LEFT, LINE, TOP, WIDE, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def to_bitmap(glyph: bytes, width: int, height: int, colours: tuple[int, ...]) -> "Any":
    bitmap, stride = displayio.Bitmap(width, height, 16), (width + 3) >> 2
    for y in range(height):
        for x in range(width):
            bitmap[x, y] = colours[glyph[y * stride + (x >> 2)] >> 2 * (x & 3) & 3]
    return bitmap


class InkedFont:
    """A font whose glyphs already have their colours, with its baseline at the line's foot."""

    descent = 0

    def __init__(self, font: Font, ink: "Callable[[bytes], Any]") -> None:
        self._font = font
        self._ink = ink
        self.ascent = font.height

    def get_bounding_box(self) -> tuple[int, int]:
        return self.ascent, self.ascent

    def get_glyph(self, codepoint: int) -> "Any":
        self._font.each(chr(codepoint), LINE)
        glyph = LINE[0]
        rise = self.ascent - glyph[TOP] - glyph[HIGH]
        size = glyph[WIDE], glyph[HIGH]
        return Glyph(self._ink(glyph), 0, size[0], size[1], glyph[LEFT], rise, glyph[ADVANCE], 0)

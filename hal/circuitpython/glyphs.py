"""Our glyphs in the form that adafruit_display_text takes."""

import displayio
from fontio import Glyph

from hal.font import ADVANCE, HIGH, LEFT, ROWS, TOP, WIDE, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def to_bitmap(glyph: bytes, colours: tuple[int, ...]) -> "Any":
    bitmap, stride = displayio.Bitmap(glyph[WIDE], glyph[HIGH], 16), (glyph[WIDE] + 3) >> 2
    for y in range(glyph[HIGH]):
        for x in range(glyph[WIDE]):
            bitmap[x, y] = colours[glyph[ROWS + y * stride + (x >> 2)] >> 2 * (x & 3) & 3]
    return bitmap


def _glyph(font: Font, code: int) -> bytes:
    if code >= font.first_accent:
        return font.accents[code - font.first_accent]
    glyphs, start = font.glyphs, font.starts[2 * code] << 8 | font.starts[2 * code + 1]
    return glyphs[start : start + ROWS + (glyphs[start + WIDE] + 3 >> 2) * glyphs[start + HIGH]]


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
        glyph = _glyph(self._font, self._font.codes(chr(codepoint))[0])
        rise = self.ascent - glyph[TOP] - glyph[HIGH]
        size = glyph[WIDE], glyph[HIGH]
        return Glyph(self._ink(glyph), 0, size[0], size[1], glyph[LEFT], rise, glyph[ADVANCE], 0)

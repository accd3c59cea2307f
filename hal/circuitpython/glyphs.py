"""Our glyphs in the form that adafruit_display_text takes."""

from typing import Any

import displayio
from fontio import Glyph

from hal.font import ADVANCE, BLENDS, HIGH, LEFT, ROWS, TOP, WIDE, Font

_MOST_GLYPHS_KEPT = 96  # A glyph in its colours takes about 200 bytes.


def to_bitmap(glyph: bytes, colours: tuple[int, ...]) -> Any:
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

    def __init__(self, font: Font) -> None:
        self._font = font
        self._kept: dict[int, Any] = {}
        self.ascent = font.height
        self.ink = 0  # The high four bits are the text's colour, and the low four its ground's.

    def get_bounding_box(self) -> tuple[int, int]:
        return self.ascent, self.ascent

    def get_glyph(self, codepoint: int) -> Any:
        key = codepoint << 8 | self.ink
        if key not in self._kept:
            if len(self._kept) >= _MOST_GLYPHS_KEPT:
                self._kept.clear()
            self._kept[key] = self._inked(_glyph(self._font, self._font.codes(chr(codepoint))[0]))
        return self._kept[key]

    def _inked(self, glyph: bytes) -> Any:
        blend = BLENDS[self.ink]
        bitmap = to_bitmap(glyph, (0, blend & 15, blend >> 4, self.ink >> 4))
        rise = self.ascent - glyph[TOP] - glyph[HIGH]
        return Glyph(bitmap, 0, glyph[WIDE], glyph[HIGH], glyph[LEFT], rise, glyph[ADVANCE], 0)

"""The sizes of text.

A glyph is five bytes, found by the indexes below, then rows of 2-bit tones (framebuf's GS2_HMSB;
0 is clear). A font has them all in one piece of bytes, which takes half the memory of a dict.
"""

import sys
from typing import Any

from hal.fonts import body, large

WIDE, HIGH, LEFT, TOP, ADVANCE, ROWS = range(6)
_PLACEHOLDER = 127
_MOST_ACCENTS = 24
_ACCENTS = {first: f"hal.fonts.accents_{first:x}" for first in (0xC3, 0xC4, 0xC5, 0xC8)}
_LONGEST_LINE = 64  # The screen has room for fewer characters than this.


class Font:
    """One size of text. Codes number its glyphs: ASCII, the placeholder, symbols, then accents.

    An accented letter gets its code when it is first used.
    """

    def __init__(self, tables: Any) -> None:
        self.height: int = tables.HEIGHT
        self.glyphs: bytes = tables.GLYPHS
        # Each code has two bytes, which say where its glyph starts.
        self.starts: bytes = tables.STARTS
        self.first_accent = len(self.starts) // 2
        self._line = memoryview(bytearray(_LONGEST_LINE))
        self._text = ""
        self._codes: bytes | memoryview = b""
        self.accents: list[bytes] = []
        self._advances = bytearray(tables.ADVANCES)
        # Each character is listed by its UTF-8, read as a number.
        self._beyond_ascii: list[int] = list(tables.SYMBOLS)

    def codes(self, text: str) -> bytes | memoryview:
        """Returns the codes of a text's glyphs, which are valid until the next call."""
        if text is not self._text:  # A line is usually measured and then drawn.
            raw = text.encode()
            self._codes = raw if len(raw) == len(text) else self._coded(raw)
            self._text = text
        return self._codes

    def _coded(self, raw: bytes) -> memoryview:
        if len(self.accents) > _MOST_ACCENTS:
            self.forget()
        line, count, key, missing = self._line, 0, 0, 0
        for byte in raw:
            if byte >= 0xC0:
                key, missing = byte if byte < 0xF0 else 0, 1 + (byte >= 0xE0) + (byte >= 0xF0)
                continue
            if byte >= 0x80:
                key, missing = key << 8 | byte, missing - 1
                if missing:
                    continue
                byte = self._code_of(key)
            if count < _LONGEST_LINE:
                line[count] = byte
                count += 1
        return line[:count]

    def forget(self) -> None:
        """Empties the cache of accented letters."""
        self._beyond_ascii = self._beyond_ascii[: self.first_accent - _PLACEHOLDER - 1]
        self.accents, self._advances = [], self._advances[: self.first_accent]
        self._text, self._codes = "", b""

    def _code_of(self, key: int) -> int:
        if key not in self._beyond_ascii:
            glyph = _accent(key)
            if not glyph:
                return _PLACEHOLDER
            self.accents.append(glyph)
            self._advances.append(glyph[ADVANCE])
            self._beyond_ascii.append(key)
        return _PLACEHOLDER + 1 + self._beyond_ascii.index(key)

    def width(self, text: str) -> int:
        codes, advances, width = self.codes(text), self._advances, 0
        for code in codes:
            width += advances[code]
        return width

    def fit(self, text: str, width: int) -> str:
        """Returns the text, cut short with an ellipsis where it is too wide."""
        if len(text) * 14 <= width or self.width(text) <= width:
            return text
        count, width = 0, width - self.width("…")
        for code in self.codes(text):
            width -= self._advances[code]
            count += width >= 0
        return text[:count] + "…"


def _accent(key: int) -> bytes:
    """Finds a glyph among the letters with the same first byte. Returns b"" if there is none."""
    name = _ACCENTS.get(key >> 8)
    if not name:
        return b""
    for page in reversed((sys.modules.get(name) or __import__(name, None, None, ("_",))).GLYPHS):
        at = 0
        while at < len(page) and page[at] <= key & 255:
            if page[at] == key & 255:
                return page[at + 2 : at + 2 + page[at + 1]]
            at += 2 + page[at + 1]
    return b""


BODY, LARGE = Font(body), Font(large)
BLENDS = body.BLENDS
del body, large

"""The two sizes of text.

A glyph is bytes: rows of 2-bit tones (framebuf's GS2_HMSB; 0 is clear), then five numbers, found
by the indexes below.
"""

from hal.fonts import body, large

WIDE, HIGH, LEFT, TOP, ADVANCE = range(-5, 0)
_PLACEHOLDER = 0x25A1


class Font:
    def __init__(self, glyphs: dict[int, bytes], height: int) -> None:
        self.glyphs = glyphs  # by UTF-8 bytes as one number, which spares decoding
        self.height = height

    def rare(self, key: int) -> bytes:
        """A glyph that is not in memory yet: an accented letter, or else the placeholder."""
        if 0xC2A0 < key < 0xC8A0:
            from hal.fonts import accents

            at = 0
            while at < len(accents.GLYPHS):
                end = at + 3 + accents.GLYPHS[at + 2]
                if accents.GLYPHS[at] << 8 | accents.GLYPHS[at + 1] == key:
                    self.glyphs[key] = accents.GLYPHS[at + 3 : end]
                    return self.glyphs[key]
                at = end
        return body.GLYPHS[key_of(chr(_PLACEHOLDER))]

    def each(self, text: str, out: list[bytes]) -> int:
        """Put a text's glyphs at the start of `out`, as far as they go, and return how many."""
        glyphs, room = self.glyphs, len(out)
        count = key = missing = 0
        for byte in text.encode():
            if byte < 0x80:
                key = byte
            elif byte >= 0xC0:
                key, missing = byte if byte < 0xF0 else 0, 1 + (byte >= 0xE0) + (byte >= 0xF0)
                continue
            else:
                key, missing = key << 8 | byte, missing - 1
                if missing:
                    continue
            if count < room:
                out[count] = glyphs[key] if key in glyphs else self.rare(key)
                count += 1
        return count

    def width(self, text: str) -> int:
        line, width = LINE, 0
        for index in range(self.each(text, line)):
            width += line[index][-1]
        return width

    def fit(self, text: str, width: int) -> str:
        """The text, cut short with an ellipsis where it is too wide."""
        if len(text) * 14 <= width or self.width(text) <= width:
            return text
        count, used = 0, self.width("…")
        self.each(text, LINE)
        while used + LINE[count][ADVANCE] <= width:
            used += LINE[count][ADVANCE]
            count += 1
        return text[:count] + "…"


def key_of(character: str) -> int:
    return int.from_bytes(character.encode(), "big")


# More glyphs than the screen has room for, reused so that text allocates next to nothing.
LINE = [b""] * 64
BODY = Font(body.GLYPHS, 20)
LARGE = Font(large.GLYPHS, 28)

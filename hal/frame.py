"""A screen drawn into one 4-bit frame with framebuf."""

from typing import Callable

import framebuf

from hal.font import BLENDS, BODY, Font
from hal.screen import HEIGHT, WIDTH, Screen

FRAME_BYTES = WIDTH * HEIGHT // 2
_AT_0, _FIRST = b"\0\0", b"\0"  # These are the starts and the codes for a glyph on its own.


class FrameScreen(Screen):
    def __init__(
        self, frame: bytearray, write: Callable[..., int], touch: Callable[..., None]
    ) -> None:
        """Takes `write` to draw glyphs, and `touch` to note a changed rectangle in `dirty`."""
        self.frame = frame
        self._write, self._touch = write, touch
        self._canvas = framebuf.FrameBuffer(frame, WIDTH, HEIGHT, framebuf.GS4_HMSB)
        # The first byte counts the bytes in use. Each rectangle follows as left, top, right,
        # bottom.
        self.dirty = bytearray(64)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._canvas.fill_rect(x, y, width, height, colour)
        self._touch(self.dirty, x, y, x + width, y + height)

    def disc(self, x: int, y: int, radius: int, colour: int) -> None:
        self._canvas.ellipse(x, y, radius, radius, colour, True)
        self._touch(self.dirty, x - radius, y - radius, x + radius + 1, y + radius + 1)

    def sprite(self, sprite: bytes, x: int, y: int, first: int, second: int, third: int) -> None:
        self._write(self.frame, sprite, _AT_0, _FIRST, x, y, first << 4 | second << 8 | third << 12)
        x += sprite[2]
        y += sprite[3]
        self._touch(self.dirty, x, y, x + sprite[0], y + sprite[1])

    def text(self, text: str, x: int, y: int, colour: int, font: Font = BODY) -> int:
        tones = colour << 12 | BLENDS[colour << 4 | (self._canvas.pixel(x, y + 10) or 0)] << 4
        codes, own = font.codes(text), font.first_accent
        if font.accents and codes and max(codes) >= own:
            end = x
            for code in codes:
                if code < own:
                    one = bytes((code,))
                    end = self._write(self.frame, font.glyphs, font.starts, one, end, y, tones)
                else:
                    glyph = font.accents[code - own]
                    end = self._write(self.frame, glyph, _AT_0, _FIRST, end, y, tones)
        else:
            end = self._write(self.frame, font.glyphs, font.starts, codes, x, y, tones)
        self._touch(self.dirty, x, y, end + 2, y + font.height)
        return end

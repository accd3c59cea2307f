"""A screen drawn into one 4-bit frame with framebuf. It notes the rectangles that change."""

import framebuf

from hal.font import BODY, Font
from hal.fonts.blends import BLENDS
from hal.screen import HEIGHT, WIDTH, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Write = Callable[..., int]

FRAME_BYTES = WIDTH * HEIGHT // 2
_MOST_RECTANGLES = 12
_AT_0, _FIRST = b"\0\0", b"\0"  # the starts and the codes for a glyph on its own


def write(
    frame: bytearray, glyphs: bytes, starts: bytes, codes: bytes, x: int, y: int, tones: int
) -> int:
    """Draws each glyph that fits whole, and returns the next x. `tones` has a colour a nibble."""
    colours = (bytes((255, tones >> 4 & 15, tones >> 8 & 15, tones >> 12)), 4, 1, framebuf.GS8)
    canvas = framebuf.FrameBuffer(frame, WIDTH, HEIGHT, framebuf.GS4_HMSB)
    for code in codes:
        start = starts[2 * code] << 8 | starts[2 * code + 1]
        wide, high, left, top, advance = glyphs[start : start + 5]
        if 0 <= x + left <= WIDTH - wide and 0 <= y + top <= HEIGHT - high:
            source = (memoryview(glyphs)[start + 5 :], wide, high, framebuf.GS2_HMSB)
            canvas.blit(source, x + left, y + top, 255, colours)  # type: ignore[arg-type]
        x += advance
    return x


class FrameScreen(Screen):
    def __init__(self, frame: bytearray, write: "Write" = write) -> None:
        self.frame = frame
        self._write = write
        self._canvas = framebuf.FrameBuffer(frame, WIDTH, HEIGHT, framebuf.GS4_HMSB)
        self._dirty = bytearray(4 * _MOST_RECTANGLES)  # left, top, right, bottom
        self._dirty_end = 0

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._canvas.fill_rect(x, y, width, height, colour)
        self._touch(x, y, x + width, y + height)

    def disc(self, x: int, y: int, radius: int, colour: int) -> None:
        self._canvas.ellipse(x, y, radius, radius, colour, True)
        self._touch(x - radius, y - radius, x + radius + 1, y + radius + 1)

    def sprite(self, sprite: bytes, x: int, y: int, first: int, second: int, third: int) -> None:
        self._write(self.frame, sprite, _AT_0, _FIRST, x, y, first << 4 | second << 8 | third << 12)
        x += sprite[2]
        y += sprite[3]
        self._touch(x, y, x + sprite[0], y + sprite[1])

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
        self._touch(x, y, end + 2, y + font.height)
        return end

    def show(self) -> None:
        dirty = self._dirty
        for at in range(0, self._dirty_end, 4):
            self.send(dirty[at], dirty[at + 1], dirty[at + 2], dirty[at + 3])
        self._dirty_end = 0

    def send(self, left: int, top: int, right: int, bottom: int) -> None:
        """Put one rectangle on the glass. Left and right are multiples of 4."""

    def _touch(self, left: int, top: int, right: int, bottom: int) -> None:
        dirty, at = self._dirty, self._dirty_end
        while at:  # mostly it lies within a ground that was filled just before
            at -= 4
            if (
                dirty[at + 1] <= top
                and bottom <= dirty[at + 3]
                and dirty[at] <= left
                and right <= dirty[at + 2]
            ):
                return
        self._add(max(left, 0) & ~3, max(top, 0), min(right + 3, WIDTH) & ~3, min(bottom, HEIGHT))

    def _add(self, left: int, top: int, right: int, bottom: int) -> None:
        if left >= right or top >= bottom:
            return
        dirty, at = self._dirty, self._dirty_end
        full = at == len(dirty)
        while at and (full or self._mostly_overlaps(at - 4, left, top, right, bottom)):
            at -= 4
            left, top = min(left, dirty[at]), min(top, dirty[at + 1])
            right, bottom = max(right, dirty[at + 2]), max(bottom, dirty[at + 3])
        dirty[at] = left
        dirty[at + 1] = top
        dirty[at + 2] = right
        dirty[at + 3] = bottom
        self._dirty_end = at + 4

    def _mostly_overlaps(self, at: int, left: int, top: int, right: int, bottom: int) -> bool:
        """Whether one rectangle around both has no more pixels than the two apart."""
        dirty = self._dirty
        wide = max(right, dirty[at + 2]) - min(left, dirty[at])
        high = max(bottom, dirty[at + 3]) - min(top, dirty[at + 1])
        own = (dirty[at + 2] - dirty[at]) * (dirty[at + 3] - dirty[at + 1])
        return wide * high <= own + (right - left) * (bottom - top)

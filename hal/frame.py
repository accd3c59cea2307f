"""A screen drawn into one 4-bit frame with framebuf. It notes the rectangles that change."""

import framebuf

from hal.font import BODY, LINE, Font
from hal.fonts.blends import BLENDS
from hal.screen import HEIGHT, WIDTH, Screen

FRAME_BYTES = WIDTH * HEIGHT // 2
_MOST_RECTANGLES = 12
_CLEAR = 255


class FrameScreen(Screen):
    def __init__(self, frame: bytearray) -> None:
        self.frame = frame
        self._canvas = framebuf.FrameBuffer(frame, WIDTH, HEIGHT, framebuf.GS4_HMSB)
        self._tones = bytearray((_CLEAR, 0, 0, 0))
        self._tone_map = framebuf.FrameBuffer(self._tones, 4, 1, framebuf.GS8)
        self._source = [b"", 0, 0, framebuf.GS2_HMSB]  # reused, so that a blit allocates nothing
        self._dirty = bytearray(4 * _MOST_RECTANGLES)  # left, top, right, bottom
        self._dirty_end = 0

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._canvas.fill_rect(x, y, width, height, colour)
        self._touch(x, y, x + width, y + height)

    def disc(self, x: int, y: int, radius: int, colour: int) -> None:
        self._canvas.ellipse(x, y, radius, radius, colour, True)
        self._touch(x - radius, y - radius, x + radius + 1, y + radius + 1)

    def sprite(self, sprite: bytes, x: int, y: int, first: int, second: int, third: int) -> None:
        self._tones[1] = first
        self._tones[2] = second
        self._tones[3] = third
        LINE[0] = sprite
        self.stamp(1, x, y)
        x += sprite[-3]
        y += sprite[-2]
        self._touch(x, y, x + sprite[-5], y + sprite[-4])

    def text(self, text: str, x: int, y: int, colour: int, font: Font = BODY) -> int:
        blend = BLENDS[colour << 4 | (self._canvas.pixel(x, y + 10) or 0)]
        self._tones[1] = blend & 15
        self._tones[2] = blend >> 4
        self._tones[3] = colour
        end = self.stamp(font.each(text, LINE), x, y)
        self._touch(x, y, end + 2, y + font.height)
        return end

    def stamp(self, count: int, x: int, y: int) -> int:
        """Draw the first glyphs of LINE in the current tones, and return the next x."""
        source = self._source
        for index in range(count):
            glyph = source[0] = LINE[index]
            source[1] = glyph[-5]
            source[2] = glyph[-4]
            self._canvas.blit(source, x + glyph[-3], y + glyph[-2], _CLEAR, self._tone_map)  # type: ignore[arg-type]
            x += glyph[-1]
        return x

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

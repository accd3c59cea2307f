"""Draws glyphs with framebuf, where there is no viper. hal.rp2.tuned is checked against this."""

import framebuf

from hal.screen import HEIGHT, WIDTH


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


def touch(dirty: bytearray, left: int, top: int, right: int, bottom: int) -> None:
    """Notes nothing, since a host takes the whole frame each time."""

# mypy: ignore-errors
"""The code that is tuned for speed, for a Pico 2 that runs plain files on a stock MicroPython.

The image has it in C instead: see tools/image/board/tuned.c. This file is deployed as source, so
that each processor compiles its own viper.
"""

import gc
import time
from typing import Any

import micropython

_STRIP = memoryview(bytearray(960))  # A strip is only two rows, to spare memory.
# Each pair of tones has its byte of the frame here, then its mask of what shows through. The last
# four bytes say which colours the table was made for.
_PAIRS = bytearray(bytes(16) + b"\xff\x0f\x0f\x0f" + b"\xf0\0\0\0" * 3 + bytes(4))


def wait(most_ms: int) -> None:
    """Rests until a button is pressed. A press does not end a stock sleep, so this one is short."""
    time.sleep_ms(2)


def free_bytes() -> int:
    return gc.mem_free()


def allocated() -> int:
    """Returns the bytes allocated since a collection, or 0 here, where `gc.threshold` collects."""
    return 0


def forget_the_glass() -> None:
    """Forgets what the panel shows. Only the image remembers that, so here it does nothing."""


def send(panel: Any) -> None:
    """Sends what has changed in the frame of an ST7789, as RGB565."""
    dirty = panel.dirty
    for at in range(1, dirty[0], 4):
        left, top, right, bottom = dirty[at], dirty[at + 1], dirty[at + 2], dirty[at + 3]
        panel.open_window(left, top, right, bottom)
        width = (right - left) >> 1
        rows = len(_STRIP) // (4 * width)
        while (bottom - top) % rows:  # Strips of one size need only one slice.
            rows -= 1
        strip = _STRIP[: 4 * width * rows]
        for row in range(top, bottom, rows):
            _expand(strip, panel.frame, panel.pairs, 120 * row + (left >> 1), width, rows)
            panel.spi.write(strip)
        panel.cs.value(1)


@micropython.viper
def _expand(strip, frame, pairs, start: int, width: int, rows: int):
    """Expands rows to RGB565. `start` and `width` are in bytes of the frame, and even."""
    source = ptr8(int(ptr8(frame)) + start)
    out = ptr32(strip)
    table = ptr32(pairs)
    for _ in range(rows):
        end = int(source) + width
        while int(source) != end:
            out[0] = table[source[0]]
            out[1] = table[source[1]]
            out = ptr32(int(out) + 8)
            source = ptr8(int(source) + 2)
        source = ptr8(end + 120 - width)


@micropython.viper
def write(frame, glyphs, starts, codes, x: int, y: int, tones: int) -> int:
    """Does what hal.sim.plain_glyphs.write does, but two pixels at a time."""
    out = ptr8(frame)  # The first three locals get the registers.
    bits = 0
    table = ptr8(_PAIRS)
    if ptr32(table)[8] != tones:
        ptr32(table)[8] = tones
        for bits in range(16):
            table[bits] = (tones >> (bits << 2 & 12) & 15) << 4 | tones >> (bits & 12) & 15
    origin = int(out)
    font = int(ptr8(glyphs))
    where = ptr8(starts)
    text = ptr8(codes)
    for index in range(int(len(codes))):
        source = ptr8(font + (where[2 * text[index]] << 8 | where[2 * text[index] + 1]))
        left = x + source[2]
        top = y + source[3]
        x += source[4]
        if left < 0 or top < 0 or left + source[0] > 240 or top + source[1] > 240:
            continue
        row = origin + 120 * top + (left >> 1)
        last = row + 120 * source[1]
        stride = source[0] + 3 >> 2
        shift = (left & 1) << 1
        start = int(source) + 5
        while row != last:
            out = ptr8(row)
            end = start + stride
            bits = 0
            while start != end:
                bits |= ptr8(start)[0] << shift
                start += 1
                if bits & 15:
                    out[0] = out[0] & table[16 + (bits & 15)] | table[bits & 15]
                bits >>= 4
                if bits & 15:
                    out[1] = out[1] & table[16 + (bits & 15)] | table[bits & 15]
                bits >>= 4
                out = ptr8(int(out) + 2)
            if bits:
                out[0] = out[0] & 15 | table[bits]
            row += 120
    return x


@micropython.viper
def touch(dirty, left: int, top: int, right: int, bottom: int):
    """Adds a dirty rectangle, joining it to the last ones while that is no dearer to send."""
    kept = ptr8(dirty)
    at = kept[0]
    left = left & ~3 if left > 0 else 0
    right = right + 3 & ~3 if right < 240 else 240
    top = top if top > 0 else 0
    bottom = bottom if bottom < 240 else 240
    if left >= right or top >= bottom:
        return
    while at:  # A rectangle usually lies within a ground that was filled just before.
        at -= 4
        old = ptr8(int(kept) + at + 1)
        if old[0] <= left and old[1] <= top and right <= old[2] and bottom <= old[3]:
            return
    at = kept[0]
    while at:
        old = ptr8(int(kept) + at - 3)
        x0 = left if left < old[0] else old[0]
        y0 = top if top < old[1] else old[1]
        x1 = right if right > old[2] else old[2]
        y1 = bottom if bottom > old[3] else old[3]
        apart = (right - left) * (bottom - top) + (old[2] - old[0]) * (old[3] - old[1])
        # Opening a rectangle costs as much as 400 pixels.
        if at < 60 and (x1 - x0) * (y1 - y0) > apart + 400:
            break
        left = x0
        top = y0
        right = x1
        bottom = y1
        at -= 4
    kept[at + 1] = left
    kept[at + 2] = top
    kept[at + 3] = right
    kept[at + 4] = bottom
    kept[0] = at + 4

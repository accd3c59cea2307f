# mypy: ignore-errors
"""The inner loops, as machine code. Shipped as source, so that each processor compiles its own."""

import micropython

# By two tones: their byte of the frame; the mask of what shows through; and for which colours.
_PAIRS = bytearray(bytes(16) + b"\xff\x0f\x0f\x0f" + b"\xf0\0\0\0" * 3 + bytes(4))


@micropython.viper
def expand(strip, frame, pairs, start: int, width: int, rows: int):
    """Rows of the frame to RGB565. `start` and `width` are in its bytes, and even."""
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
    """What hal.frame.write does, but two pixels at a time."""
    out = ptr8(frame)  # the first three locals get the registers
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

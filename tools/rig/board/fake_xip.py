# mypy: ignore-errors
"""Reads the flash at about the cost of a board's own C, without allocating. Viper, so source."""

import micropython

memory = memoryview(b"")


@micropython.viper
def readblocks(block: int, into, offset: int):
    out = ptr32(into)
    source = ptr32(int(ptr8(memory)) + (block << 12) + offset)
    end = int(out) + int(len(into))
    while int(out) != end:  # littlefs reads 32 bytes at the least
        out[0] = source[0]
        out[1] = source[1]
        out[2] = source[2]
        out[3] = source[3]
        out = ptr32(int(out) + 16)
        source = ptr32(int(source) + 16)

"""The map of the park: by square, its region. As text it is rows of letters, from the north."""

from .board import STRIDE, on_board

REGIONS = ("green", "yellow", "brown", "pink", "light blue", "red", "grey", "dark blue")
REGION_LETTERS = "ABCDEFGH"
UNPAINTED = len(REGIONS)
MAP_LETTERS = REGION_LETTERS + "."


def from_rows(rows: list[str] | None, size: int) -> bytearray:
    regions = bytearray(bytes((UNPAINTED,)) * (size * STRIDE))
    for y, row in enumerate(rows or ()):
        regions[y * STRIDE : y * STRIDE + size] = bytes([MAP_LETTERS.index(each) for each in row])
    return regions


def to_rows(regions: bytearray, size: int) -> list[str]:
    rows = [regions[y * STRIDE : y * STRIDE + size] for y in range(size)]
    return ["".join([MAP_LETTERS[region] for region in row]) for row in rows]


def count_unpainted(regions: bytearray, size: int) -> int:
    margin = size * (STRIDE - size)
    return bytes(regions).count(bytes((UNPAINTED,))) - margin


def connected_squares(regions: bytearray, size: int, start: int, region: int) -> list[int]:
    """Returns the squares of one region that can be reached from a square, side by side."""
    found, seen = [start], bytearray(len(regions))
    seen[start] = True
    for square in found:
        for beside in (square - STRIDE, square - 1, square + 1, square + STRIDE):
            if on_board(beside, size) and not seen[beside] and regions[beside] == region:
                seen[beside] = True
                found.append(beside)
    return found[1:]

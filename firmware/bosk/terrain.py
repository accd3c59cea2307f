"""The map as the holder sees it, in runs of squares, which are quicker to draw than each square."""

from core.bosk.board import STRIDE
from core.bosk.regions import UNPAINTED
from core.bosk.rules import Bosk
from firmware.table.table import Table


def place_of(spot: int, last: int, turn: int) -> int:
    """Converts from the screen's grid to the board's. `last` is the highest column."""
    x, y = spot & 15, spot >> 4
    for _ in range(turn):
        x, y = y, last - x
    return y * STRIDE + x


class Terrain:
    def __init__(self, table: Table[Bosk]) -> None:
        self._game = table.game
        self._made_from: object = None
        self._runs = bytearray()
        # This turns true once the picture is matched to the table's board in this game.
        self.is_lined_up = False

    def runs(self, turn: int) -> bytearray:
        """Returns three bytes for each run: its first spot, its length and its region."""
        regions, size = self._game.map, self._game.size
        if self._made_from != (regions, turn):
            self._made_from, self._runs = (regions[:], turn), bytearray()
            for row in range(size if self._game.has_a_map() else 0):
                self._add_row(row << 4, turn)
        return self._runs

    def _add_row(self, first: int, turn: int) -> None:
        size, before = self._game.size, UNPAINTED
        square = place_of(first, size - 1, turn)
        stride = place_of(first + 1, size - 1, turn) - square
        for column in range(size):
            region = self._game.map[square + column * stride]
            if region == before != UNPAINTED:
                self._runs[-2] += 1
            elif region != UNPAINTED:
                self._runs.extend(bytes((first + column, 1, region)))
            before = region

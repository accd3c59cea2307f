"""A cursor over chosen places in a grid. A spot is row * 16 + column."""

from typing import Sequence

from firmware.ui.view import View, direction
from hal.buttons import LEFT


class Grid(View):
    """The cursor skips what is not in `spots`, and wraps at the edges."""

    spots: Sequence[int] = ()

    def move_near(self, near: int) -> None:
        """Puts the cursor on the spot that is nearest to a place."""
        best = 999
        for spot in self.spots:
            far = abs((spot >> 4) - (near >> 4)) + abs((spot & 15) - (near & 15))
            if far < best:
                self.cursor, best = spot, far

    def shows(self, spot: int) -> bool:
        return any(spot == each for each in self.spots)

    def step(self, cursor: int, key: int) -> int:
        if self.stops:
            return View.step(self, cursor, key)
        row, column, sign = cursor >> 4, cursor & 15, direction(key)
        found, best = cursor, 9999
        # Sideways, the cursor keeps to its row, or else goes to the nearest row with another spot.
        if key >= LEFT:
            for spot in self.spots:
                ahead = ((spot & 15) - column) * sign & 15
                if ahead:
                    far = ahead if spot >> 4 == row else 16 + 2 * ahead + abs((spot >> 4) - row)
                    if far < best:
                        found, best = spot, far
            return found
        lean = 1 if row & 1 else -1  # On staggered rows, the cursor zigzags rather than drifts.
        for spot in self.spots:
            ahead = ((spot >> 4) - row) * sign & 15
            if ahead and ahead << 6 < best:
                far = (ahead << 6) + abs(4 * ((spot & 15) - column) - lean)
                if far < best:
                    found, best = spot, far
        return found

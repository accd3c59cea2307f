"""A game's sheet holds the numbers that the table writes down, by row and seat."""

from typing import Sequence

TOTAL = 126  # the one row of a game that is entered as totals. A row's number is stored.
LARGEST = 9999


class Line:
    """What a row is called, and what may stand in it.

    seats   those who are asked for it
    usual   where a blank starts; without it, at what the others have
    stride  the larger of the two steps
    short   its label beside many columns
    """

    def __init__(
        self,
        label: str,
        seats: Sequence[int],
        *,
        usual: int | None = None,
        least: int = 0,
        most: int = LARGEST,
        stride: int = 5,
        short: str = "",
    ) -> None:
        self.label, self.short = label, short or label
        self.seats = seats
        self.usual, self.stride = usual, stride
        self.least, self.most = least, most

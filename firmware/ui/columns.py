"""A score sheet: a label and a number for each player on every row, and maybe totals beneath."""

from typing import Sequence

from firmware.ui import draw
from firmware.ui.view import BOTTOM, TOP, View
from hal.font import BODY
from hal.palette import CREAM, MEADOW, MIST, MOSS, NIGHT, PINE, SAGE, YELLOW

_FIRST, _HIGH = TOP + 22, 19
_END, _WIDEST = 236, 44
_DIGIT = 9  # A 0 is this wide. The other digits are narrower.
_LABEL_ROOM = 50  # Labels get at least this many pixels.


def _abbreviated(label: str, width: int) -> str:
    return label if BODY.width(label) <= width else BODY.fit(label, width)[:-1].rstrip() + "."


def _window(first: int, wanted: int, size: int, count: int) -> int:
    """Returns where the part in view starts. It moves a page at a time, which spares redrawing."""
    if wanted < first:
        first = wanted - size + 1
    elif wanted >= first + size:
        first = wanted
    return max(min(first, count - size), 0)


class Columns(View):
    """Shows the rows and seats that fit, around the cell that `bring_into_view` last named."""

    _first_row = _first_seat = 0

    def fill(
        self, labels: list[str], numbers: Sequence[Sequence[int | None]], totals: list[int] | None
    ) -> None:
        self._labels, self._numbers, self._has_totals = labels, numbers, totals is not None
        known = [n for row in numbers for n in row if n is not None] + (totals or [0])
        needed = max(_DIGIT * max(len(str(min(known))), len(str(max(known)))) - 1, 23)
        seats, room = len(self.ui.names), _END - _LABEL_ROOM
        self._across = min(seats, room // needed)
        self._down = (BOTTOM - _FIRST - 21 * self._has_totals) // _HIGH
        left = min(max([BODY.width(label) for label in labels] + [0]) + 8, 130)
        self._wide = min(max((_END - max(left, _LABEL_ROOM)) // self._across, needed), _WIDEST)

    def bring_into_view(self, row: int, seat: int) -> bool:
        """Scrolls to a cell. Returns True if that moved what is in view."""
        before = self._first_row, self._first_seat
        self._first_row = _window(self._first_row, row, self._down, len(self._labels))
        self._first_seat = _window(self._first_seat, seat, self._across, len(self.ui.names))
        return before != (self._first_row, self._first_seat)

    def has_in_view(self, row: int, seat: int) -> bool:
        return 0 <= row - self._first_row < self._down and seat in self._seats()

    def _seats(self) -> range:
        return range(self._first_seat, self._first_seat + self._across)

    def _end_of(self, seat: int) -> int:
        return _END - self._wide * (self._first_seat + self._across - 1 - seat)

    def draw_columns(self, rows: int) -> None:
        """Draws the heading, and as many of the first `rows` rows as are in view."""
        screen, count = self.screen, len(self._labels)
        for seat in self._seats():
            self.ui.chip(seat, self._end_of(seat) - 20, TOP + 2)
        if self._across < len(self.ui.names):
            screen.text("◀▶", 4, TOP + 2, MEADOW)
        for row in range(self._first_row, min(self._first_row + self._down, rows)):
            self.draw_row(row)
        if count > self._down:
            track = self._down * _HIGH
            screen.fill(237, _FIRST, 3, track, PINE)
            top = _FIRST + track * self._first_row // count
            screen.fill(237, top, 3, track * self._down // count, SAGE)

    def draw_row(self, row: int) -> None:
        label = _abbreviated(self._labels[row], _END - self._wide * self._across - 5)
        self.screen.text(label, 4, _FIRST + _HIGH * (row - self._first_row), SAGE)
        for seat in self._seats():
            self._draw_number(row, seat, MIST)

    def _draw_number(self, row: int, seat: int, ink: int) -> None:
        number, y = self._numbers[row][seat], _FIRST + _HIGH * (row - self._first_row)
        text, ink = ("-", MEADOW) if number is None else (str(number), ink)
        draw.right(self.screen, text, self._end_of(seat) - 2, y, ink)

    def draw_cell(self, row: int, seat: int, selected: bool) -> None:
        x, y = self._end_of(seat) - self._wide, _FIRST + _HIGH * (row - self._first_row)
        self.screen.fill(x, y, self._wide, _HIGH, CREAM if selected else NIGHT)
        self._draw_number(row, seat, PINE if selected else MIST)

    def draw_totals(self, label: str, totals: list[int], best: int | None = None) -> None:
        self.screen.fill(0, BOTTOM - 21, 240, 21, NIGHT)
        self.screen.fill(4, BOTTOM - 21, 232, 1, MOSS)
        self.screen.text(label, 4, BOTTOM - 20, CREAM)
        for seat in self._seats():
            ink = YELLOW if totals[seat] == best else CREAM
            draw.right(self.screen, str(totals[seat]), self._end_of(seat) - 2, BOTTOM - 20, ink)

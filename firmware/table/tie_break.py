"""Asks the tied players, and only those, for the count that breaks the tie."""

from typing import Any, Callable

from core.game import BLANK
from core.moves import MoveOf
from firmware.table.ending import name_the_winners
from firmware.table.table import Table
from firmware.ui.form import Form
from firmware.ui.menu import call


class TieForm(Form):
    """`move` enters a seat's count. Each starts at what the game can tell of it."""

    corner = "Tie-break"
    stride = 5
    helper = "Not known"

    def __init__(
        self,
        table: Table[Any],
        may_go_back: bool,
        title: str,
        most: int,
        move: Callable[[int, int], MoveOf[Any]],
    ) -> None:
        self._table, self._move = table, move
        self.title, self.most, self.may_go_back = title, most, may_go_back
        super().__init__(table.ui, [(0, seat) for seat in table.session.standings().to_ask])

    def value(self, page: int, row: int) -> int | None:
        answer = self._table.game.tie_answer(row)
        return None if answer == BLANK else answer

    def first_guess(self, page: int, row: int) -> int:
        return self._table.game.tie_breakers()[row]

    def accept(self, page: int, row: int, value: int) -> bool:
        return value == self.value(page, row) or self._table.play(self._move(row, value))

    def on_x(self) -> None:
        self.ui.open(call(name_the_winners, self._table))

"""Asks the tied players, and only those, for the count that breaks the tie."""

from typing import Callable

from core.game import BLANK, G, Game
from core.moves import MoveOf
from firmware.table.table import Table
from firmware.table.who_won import ask_who_won
from firmware.ui.form import Form
from firmware.ui.menu import call


class TieForm(Form):
    """A form for the tied players' counts, each of which starts at what the game can tell of it.

    `move` makes the move that enters a seat's count.
    """

    corner = "Tie-break"
    stride = 5
    x_label = "Not known"

    def __init__(
        self,
        table: Table[G],
        may_go_back: bool,
        title: str,
        most: int,
        move: Callable[[int, int], MoveOf[G]],
    ) -> None:
        self._table: Table[Game] = table
        self._enter: Callable[[int, int], bool] = lambda seat, count: table.play(move(seat, count))
        self.title, self.most, self.may_go_back = title, most, may_go_back
        super().__init__(table.ui, [(0, seat) for seat in table.session.standings().to_ask])

    def value(self, page: int, row: int) -> int | None:
        answer = self._table.game.tie_answer(row)
        return None if answer == BLANK else answer

    def first_guess(self, page: int, row: int) -> int:
        return self._table.game.tie_breakers()[row]

    def accept(self, page: int, row: int, value: int) -> bool:
        return value == self.value(page, row) or self._enter(row, value)

    def on_x(self) -> None:
        self.ui.open(call(ask_who_won, self._table))

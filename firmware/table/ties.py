"""Asks the tied players, and only those, for the count that breaks the tie."""

from typing import Any, Callable, Generic, TypeVar

from core.game import Game
from core.moves import MoveOf
from firmware.table.table import Restart, Table
from firmware.ui.form import Form

G = TypeVar("G", bound=Game)


class TieQuestion(Generic[G]):
    def __init__(
        self, title: str, *, most: Callable[[G], int], move: Callable[[int, int], MoveOf[G]]
    ) -> None:
        """`move` enters a seat's count."""
        self.title, self.most, self.move = title, most, move

    async def ask(self, table: Table[G]) -> None:
        """Until every tied player has answered."""
        if table.session.standings().unanswered:
            await TieForm(table, self).until_done()

    async def ask_again(self, table: Table[G]) -> None:
        if not table.session.standings().to_ask:
            table.ui.toast("There is no tie to break")
        elif await TieForm(table, self):
            raise Restart


class TieForm(Form):
    corner = "Tie-break"
    stride = 5

    def __init__(self, table: Table[Any], question: TieQuestion[Any]) -> None:
        self._table, self._move = table, question.move
        self.title, self.most = question.title, question.most(table.game)
        super().__init__(table.ui, [(0, seat) for seat in table.session.standings().to_ask])

    def value(self, page: int, row: int) -> int:
        return self._table.game.tie_answer(row) or 0

    def accept(self, page: int, row: int, value: int) -> bool:
        return value == self.value(page, row) or self._table.play(self._move(row, value))

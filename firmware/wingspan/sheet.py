"""Fills in rows of the score sheet, a page for each row and a number for each player."""

from core.moves import MoveOf
from core.wingspan.goals import UNNAMED, goal_name
from core.wingspan.moves import SetCell
from core.wingspan.rules import BIRDS, BONUS, GOAL_ROWS, NECTAR_ROWS, Wingspan
from firmware.table.table import Table
from firmware.ui.form import Form
from firmware.wingspan.helpers import BonusCards, add_up_birds

_HELPERS = {BIRDS: "Add up", BONUS: "Cards"}
_USUAL_BIRDS = 50


class Sheet(Form):
    def __init__(self, table: Table[Wingspan], rows: list[int], *closing: MoveOf[Wingspan]) -> None:
        """`closing` is entered along with the last number, so that one undo takes both back."""
        self._table, self._game = table, table.game
        self._rows, self._closing = rows, closing
        super().__init__(
            table.ui, [(row, seat) for row in rows for seat in range(table.game.seats)]
        )

    def open_page(self, page: int) -> None:
        goal = self._game.goal_of(page)
        self.title = self._game.row_name(page) if goal == UNNAMED else goal_name(goal)
        self.corner = f"{self._rows.index(page) + 1}/{len(self._rows)}" if self._rows[1:] else ""
        self.stride = 10 if page == BIRDS else 5
        self.leap = _USUAL_BIRDS if page == BIRDS else 0
        self.hints = ("OK", "Back", _HELPERS.get(page, ""))

    def value(self, page: int, row: int) -> int:
        return self._game.sheet[page][row]

    def notes(self, page: int) -> list[str] | None:
        if page not in GOAL_ROWS + NECTAR_ROWS:
            return None
        return [f"+{points}" if points else "" for points in self._game.points(page)]

    def accept(self, page: int, row: int, value: int) -> bool:
        moves = list(self._closing) if self.is_last() else []
        if value != self.value(page, row):
            moves.insert(0, SetCell(page, row, value))
        return not moves or self._table.play(*moves)

    def on_x(self) -> None:
        if self.cells[self.at][0] in _HELPERS:
            self.ui.open(self._help)

    async def _help(self) -> None:
        row, seat = self.cells[self.at]
        if row == BIRDS:
            self.cursor = await add_up_birds(self._table, seat, self.cursor)
            return
        changes = self._table.session.changes
        await BonusCards(self._table, seat)
        if self._table.session.changes != changes:
            self.cursor = self.value(row, seat)

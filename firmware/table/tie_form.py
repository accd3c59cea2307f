"""Asks the tied players, and only those, for the count that breaks the tie."""

from firmware.ui.form import BLANK, Form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.game import Move
    from firmware.table.session import Session


class TieForm(Form):
    corner = "Tie-break"
    stride = 5

    def __init__(
        self,
        session: "Session",
        title: str,
        most: int,
        seats: list[int],
        count: "Callable[[int], int]",
        move: "Callable[[int, int], Move]",
    ) -> None:
        self._session, self.title, self.most = session, title, most
        self._count, self._move = count, move
        blanks = [at for at, seat in enumerate(seats) if count(seat) == BLANK]
        super().__init__(session.app, [(0, seat) for seat in seats], blanks[0] if blanks else 0)

    def value(self, page: int, row: int) -> int:
        return self._count(row)

    def accept(self, page: int, row: int, value: int) -> bool:
        return value == self._count(row) or self._session.enter(self._move(row, value))

    def done(self) -> None:
        self._session.show()


def ask_the_tied(
    session: "Session",
    title: str,
    most: int,
    count: "Callable[[int], int | None]",
    move: "Callable[[int, int], Move]",
    again: bool = False,
) -> TieForm | None:
    """`count` gives a seat's answer: BLANK before it is asked, None where it need not be."""
    seats = [seat for seat in session.scores().tied if count(seat) is not None]
    if not seats or not (again or any(count(seat) == BLANK for seat in seats)):
        return None
    return TieForm(session, title, most, seats, lambda seat: count(seat) or 0, move)

"""Sets any piece on any space: for the calculator, and to correct the referee."""

from core.photosynthesis.board import CELLS, LARGE, LEAVES, SIZES, SMALL, owner, piece, size_of
from core.photosynthesis.position import PUT
from firmware.photosynthesis.painter import BoardView
from firmware.ui.paint import sentence
from firmware.ui.view import direction
from hal.buttons import LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table.session import Session

EMPTY = LARGE + 1  # comes after large, as a harvest does
_LEAVES = ("", "1 leaf", "2 leaves", "3 leaves", "4 leaves")


class Editor(BoardView):
    title = "Correct the board"
    corner = "Income"
    hints = ("Set", "Done", "")

    def draw(self) -> None:
        self.offer(range(CELLS), (), self.session.kept.get("spot", 3 * 16 + 6))
        income = self.painter.board(self.game.board, self.game.sun, self.cell())
        for seat in range(self.game.seats):
            self.painter.corner(seat, income[seat], "")

    def moved_from(self, old: int) -> None:
        self.session.kept["spot"] = self.cursor
        BoardView.moved_from(self, old)

    def status(self) -> str:
        cell = self.cell()
        standing, leaves = self.game.board[cell], _LEAVES[LEAVES[cell]]
        if not standing:
            return leaves
        return f"{leaves}, {SIZES[size_of(standing)]}, {self.app.names[owner(standing)]}"

    def on_a(self) -> None:
        self.app.push(SetPiece(self.session, self.cell()))

    def on_b(self) -> None:
        self.session.show()


class SetPiece(BoardView):
    """The cursor is seat * 8 + size. It starts on the next size up, or else the last piece set."""

    corner = "Next income"
    hints = ("Confirm", "Cancel", "")

    def __init__(self, session: "Session", cell: int) -> None:
        super().__init__(session)
        self._cell, standing = cell, self.game.board[cell]
        grown = owner(standing) * 8 + size_of(standing) + 1
        self.cursor = grown if standing else session.kept.get("piece", SMALL)

    def _piece(self) -> int:
        return 0 if self.cursor & 7 == EMPTY else piece(self.cursor >> 3, self.cursor & 7)

    def draw(self) -> None:
        self.seat = self.cursor >> 3 if self._piece() else -1
        self.title = sentence(SIZES[self.cursor & 7]) if self._piece() else "Empty"
        self.draw_change(self._cell, self._piece())

    def status(self) -> str:
        return "◀▶ Size   ▲▼ Player"

    def step(self, cursor: int, key: int) -> int:
        by = direction(key)
        if key >= LEFT:
            return cursor & ~7 | ((cursor & 7) + by) % (EMPTY + 1)
        return ((cursor >> 3) + by) % self.game.seats << 3 | cursor & 7

    def moved_from(self, old: int) -> None:
        self.draw()

    def on_a(self) -> None:
        if self._piece():
            self.session.kept["piece"] = self.cursor
        if self._piece() != self.game.board[self._cell]:
            self.session.enter((PUT, self._cell, self._piece()))
        self.app.pop()

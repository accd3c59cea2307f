"""Shows one entry on the board, as it is about to be played."""

from typing import Sequence

from core.moves import MoveOf
from core.photosynthesis.action_costs import offer
from core.photosynthesis.board import EMPTY, SIZES, SMALL, piece
from core.photosynthesis.moves import Buy, EndTurn, Grow, Harvest, Place, Plant
from core.photosynthesis.rules import Photosynthesis
from firmware.photosynthesis.turn_view import TurnView
from firmware.ui.view import GOES_ON


class MovePreview(TurnView):
    """A picture of one entry. Its `game` stands before the entry, and need not be the table's."""

    tap = GOES_ON
    words = ""

    def draw_entry(self, entry: Sequence[MoveOf[Photosynthesis]]) -> None:
        game, move = self.game, entry[-1]
        self.seat, self.title = game.player(), self.ui.names[game.player()]
        board, cell = game.board[:], -1
        if isinstance(move, Place):
            cell, self.words = move.cell, "A first tree"
            board[cell] = piece(self.seat, SMALL)
        elif isinstance(move, (Plant, Grow, Harvest)):
            cell, self.words = move.cell, offer(game, move.cell)
            size = game.size_needed(cell)
            board[cell] = EMPTY if isinstance(move, Harvest) else piece(self.seat, size)
        elif isinstance(move, Buy):
            self.words = f"Buy {SIZES[move.size]}: {game.supplies[self.seat].price(move.size)}☀"
        elif isinstance(move, EndTurn):
            self.words = "The turn ends" if game.acted else "A pass"
        else:
            self.words = "The table: " + entry[0].DEED
        self.picture.board(
            board, game.sun, cell, (), move.parent if isinstance(move, Plant) else -1
        )
        self.draw_energy()

    def stage(self) -> str:
        return f"Round {self.game.round()}" if self.game.round() else "Set-up"

    def status(self) -> str:
        return self.words

    def moved_from(self, old: int) -> None:
        self.ui.redraw()

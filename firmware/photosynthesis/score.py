"""Why a player scored what they did, and the tie-break."""

from core.photosynthesis.board import CELLS
from core.photosynthesis.corrections import SetPieceCount
from core.photosynthesis.rules import ENERGY_PER_POINT, Photosynthesis
from firmware.photosynthesis.painter import BoardView
from firmware.table.table import Table
from firmware.table.ties import TieQuestion

TIE: TieQuestion[Photosynthesis] = TieQuestion(
    "Pieces on the board", most=lambda game: CELLS, move=SetPieceCount
)


def part_label(game: Photosynthesis, seat: int, part: str) -> str:
    if part == "energy":
        return f"{game.energy[seat]} energy, 1 for each {ENERGY_PER_POINT}"
    return "tokens " + "+".join(str(token) for token in game.tokens[seat])


class FinalBoard(BoardView):
    """The same for every seat."""

    title = "The board"
    corner = "Pieces"

    def __init__(self, table: Table[Photosynthesis], seat: int) -> None:
        super().__init__(table)

    def draw(self) -> None:
        self.painter.board(self.game.board, self.game.sun)
        self.painter.corners(self.game.tie_breakers())

    def status(self) -> str:
        return "Most pieces breaks a tie"

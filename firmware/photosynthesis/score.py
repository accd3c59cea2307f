"""Why a player scored what they did, and the tie-break."""

from core.photosynthesis.board import CELLS
from core.photosynthesis.corrections import CountPieces
from core.photosynthesis.rules import ENERGY_PART, ENERGY_PER_POINT, Photosynthesis
from firmware.photosynthesis.board_view import BoardView
from firmware.table.table import Table
from firmware.table.tie_break import TieForm

_TOKENS_IN_A_LINE = 5


def ask_for_pieces(table: Table[Photosynthesis], may_go_back: bool) -> TieForm:
    return TieForm(table, may_go_back, "Pieces on the board", CELLS, CountPieces)


def part_label(game: Photosynthesis, seat: int, part: str) -> str:
    if part == ENERGY_PART:
        return f"{game.energy[seat]} energy, 1 for each {ENERGY_PER_POINT}"
    tokens = game.tokens[seat]
    if len(tokens) > _TOKENS_IN_A_LINE:
        return f"{len(tokens)} tokens"
    return "tokens " + "+".join(str(token) for token in tokens)


class FinalBoard(BoardView):
    """The board at the end of the game, which is the same for every seat."""

    title = "The board"
    corner = "Pieces"

    def __init__(self, table: Table[Photosynthesis], seat: int) -> None:
        super().__init__(table)

    def draw(self) -> None:
        self.picture.board(self.game.board, self.game.sun)
        self.picture.corners(self.game.tie_breakers())

    def status(self) -> str:
        return "Most pieces breaks a tie"

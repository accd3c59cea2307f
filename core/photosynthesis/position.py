"""Pieces, sun, energy and tokens with no turns: the calculator, and the base of a refereed game."""

from ..game import Game, Illegal
from .board import CELLS, SIDES, light, owner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Options, Parts

MOST_ENERGY = 20
ENERGY_PER_POINT = 3

PUT, SET_ENERGY, SET_TOKENS, SUN, SET_PIECE_COUNT = range(5)


class Position(Game):
    NAME = "photosynthesis"
    DEFAULTS = {"mode": "referee", "rounds": 18, "shade_rule": False, "shade_harvest": True}
    VERBS: tuple[str, ...] = ("put", "set_energy", "set_tokens", "turn_sun", "set_piece_count")
    STATE: tuple[str, ...] = ("board", "sun", "energy", "tokens", "piece_counts")
    TIE_BREAK = "pieces"

    def __init__(self, names: list[str], options: "Options") -> None:
        super().__init__(names, options)
        self.board = bytearray(CELLS)
        self.sun = 0
        self.energy = bytearray(self.seats)
        self.tokens: list[tuple[int, ...]] = [()] * self.seats
        self.piece_counts = [-1] * self.seats  # asked for on a tie, where the board is not set

    def put(self, cell: int, piece: int) -> None:
        if owner(piece) >= self.seats:
            raise Illegal("no such player")
        self.board[cell] = piece

    def set_energy(self, seat: int, energy: int) -> None:
        if energy > MOST_ENERGY:
            raise Illegal(f"energy is at most {MOST_ENERGY}")
        self.energy[seat] = energy

    def set_tokens(self, seat: int, *tokens: int) -> None:
        if sum(tokens) > 999:
            raise Illegal("tokens add up to more than 999")
        self.tokens[seat] = tokens

    def turn_sun(self, side: int) -> None:
        self.sun = side % SIDES

    def set_piece_count(self, seat: int, count: int) -> None:
        self.piece_counts[seat] = count

    def income(self, side: int, board: bytearray | None = None) -> list[int]:
        return light(board or self.board, side % SIDES, self.seats)[1]

    def next_income_with(self, cell: int, piece: int) -> list[int]:
        """Everyone's income at the next sun, were this piece on that cell."""
        board = self.board[:]
        board[cell] = piece
        return self.income(self.sun + 1, board)

    def cells_of(self, seat: int) -> list[int]:
        board, mark = self.board, seat + 1
        return [cell for cell in range(CELLS) if board[cell] >> 2 == mark]

    def parts(self) -> "list[Parts]":
        return [
            [("tokens", sum(tokens)), ("energy", energy // ENERGY_PER_POINT)]
            for tokens, energy in zip(self.tokens, self.energy)
        ]

    def tie_breakers(self) -> list[int]:
        if any(self.board):
            return [len(self.cells_of(seat)) for seat in range(self.seats)]
        return [max(count, 0) for count in self.piece_counts]

"""Moves that simply say how things stand: the calculator's entries, and a referee's corrections."""

from ..game import Illegal
from ..moves import Move
from .board import EMPTY, SIDES, owner
from .rules import BOARD, MOST_ENERGY, Photosynthesis
from .supply import TOKENS, owned, slots

MOST_POINTS = 999


class Put(Move):
    CODE = 0
    DEED = "setting a space"

    def __init__(self, cell: int, piece: int) -> None:
        self.cell, self.piece = self.numbers = cell, piece

    def apply(self, game: Photosynthesis) -> None:
        if self.piece != EMPTY:
            game.require_seat(owner(self.piece))
        game.board[self.cell] = self.piece


class SetEnergy(Move):
    CODE = 1
    DEED = "setting energy"

    def __init__(self, seat: int, energy: int) -> None:
        self.seat, self.energy = self.numbers = seat, energy

    def apply(self, game: Photosynthesis) -> None:
        if self.energy > MOST_ENERGY:
            raise Illegal(f"energy is at most {MOST_ENERGY}")
        game.energy[self.seat] = self.energy


class SetTokens(Move):
    CODE = 2
    DEED = "setting tokens"

    def __init__(self, seat: int, *tokens: int) -> None:
        self.seat, self.tokens = seat, tokens
        self.numbers = (seat,) + tokens

    def apply(self, game: Photosynthesis) -> None:
        if sum(self.tokens) > MOST_POINTS:
            raise Illegal(f"tokens add up to more than {MOST_POINTS}")
        game.tokens[self.seat] = self.tokens


class SetSun(Move):
    CODE = 3
    DEED = "turning the sun"

    def __init__(self, side: int) -> None:
        (self.side,) = self.numbers = (side,)

    def apply(self, game: Photosynthesis) -> None:
        game.require(BOARD, "the sun is turned only on the calculator's board")
        game.sun = self.side % SIDES


class SetPieceCount(Move):
    CODE = 4
    DEED = "a piece count"

    def __init__(self, seat: int, count: int) -> None:
        self.seat, self.count = self.numbers = seat, count

    def apply(self, game: Photosynthesis) -> None:
        game.piece_counts[self.seat] = self.count


class SetAvailable(Move):
    CODE = 12
    DEED = "a correction"

    def __init__(self, seat: int, size: int, count: int) -> None:
        self.seat, self.size, self.count = self.numbers = seat, size, count

    def apply(self, game: Photosynthesis) -> None:
        if self.count > owned(self.size):
            raise Illegal("more than a player owns")
        game.supplies[self.seat].available[self.size] = self.count


class SetStock(Move):
    CODE = 13
    DEED = "a correction"

    def __init__(self, seat: int, size: int, count: int) -> None:
        self.seat, self.size, self.count = self.numbers = seat, size, count

    def apply(self, game: Photosynthesis) -> None:
        if self.count > slots(self.size):
            raise Illegal("more than the player board holds")
        game.supplies[self.seat].stock[self.size] = self.count


class SetStack(Move):
    CODE = 14
    DEED = "a correction"

    def __init__(self, leaves: int, count: int) -> None:
        self.leaves, self.count = self.numbers = leaves, count

    def apply(self, game: Photosynthesis) -> None:
        if self.count > len(TOKENS[self.leaves]):
            raise Illegal("more than that stack holds")
        game.stacks.left[self.leaves] = self.count

"""A correction, with the corrections that follow from it: the moves of one entry.

Each is written out, so that a record says exactly what changed.
"""

from ..moves import MoveOf
from .board import EMPTY, LARGE, SIDES, owner, size_of
from .corrections import Put, SetAvailable, SetStack, SetStock, SetSun, SetTokens, SetTurn
from .rules import Photosynthesis
from .supply import TOKENS, Stacks, Supply, owned


def _take(supply: Supply, size: int) -> None:
    """Takes a piece from those available, or else from the stock, as it must have been bought."""
    if supply.available[size]:
        supply.available[size] -= 1
    elif supply.stock[size]:
        supply.stock[size] -= 1


def _take_again(game: Photosynthesis, supply: Supply, piece: int) -> None:
    """Retrieves a piece outgrown by mistake, which left the game or went on the player board."""
    size = size_of(piece)
    in_use = bytes(game.board).count(bytes((piece,))) + supply.available[size] + supply.stock[size]
    if in_use >= owned(size):
        if supply.stock[size]:
            supply.stock[size] -= 1
        else:
            _take(supply, size)


def of_a_piece(game: Photosynthesis, cell: int, new: int) -> list[MoveOf[Photosynthesis]]:
    """Returns the moves that change a space, and the supplies with it.

    A larger piece, or none after a large one, is taken as a missed move. Other changes are slips.
    """
    old = game.board[cell]
    moves: list[MoveOf[Photosynthesis]] = [Put(cell, new)]
    if not game.refereed:
        return moves
    supplies = [supply.copy() for supply in game.supplies]
    same_owner = old != EMPTY and new != EMPTY and owner(old) == owner(new)
    if old != EMPTY:
        supply, size = supplies[owner(old)], size_of(old)
        if (same_owner and new > old) or (new == EMPTY and size == LARGE):
            supply.take_back(size)
        else:
            supply.available[size] = min(supply.available[size] + 1, owned(size))
    if same_owner and new < old:
        _take_again(game, supplies[owner(new)], new)
    elif new != EMPTY:
        _take(supplies[owner(new)], size_of(new))
    return moves + supplies_set_to(game, supplies)


def supplies_set_to(game: Photosynthesis, supplies: list[Supply]) -> list[MoveOf[Photosynthesis]]:
    moves: list[MoveOf[Photosynthesis]] = []
    for seat, (was, now) in enumerate(zip(game.supplies, supplies)):
        for size in range(LARGE + 1):
            if now.available[size] != was.available[size]:
                moves.append(SetAvailable(seat, size, now.available[size]))
            if now.stock[size] != was.stock[size]:
                moves.append(SetStock(seat, size, now.stock[size]))
    return moves


def of_tokens(game: Photosynthesis, seat: int, tokens: list[int]) -> list[MoveOf[Photosynthesis]]:
    """Returns the moves that set a seat's tokens, and the stacks with them.

    A token goes back on the stack that it came off, and comes off one that has it on top.
    """
    moves: list[MoveOf[Photosynthesis]] = [SetTokens(seat, *tokens)]
    if not game.refereed:
        return moves
    stacks, gained = game.stacks.copy(), tokens[:]
    for token in game.tokens[seat]:
        if token in gained:
            gained.remove(token)
        else:
            stacks.put_back(token)
    for token in gained:
        stacks.take_by_value(token)
    return moves + stacks_set_to(game, stacks)


def stacks_set_to(game: Photosynthesis, stacks: Stacks) -> list[MoveOf[Photosynthesis]]:
    changed = [leaves for leaves in TOKENS if stacks.left[leaves] != game.stacks.left[leaves]]
    return [SetStack(leaves, stacks.left[leaves]) for leaves in sorted(changed)]


def of_a_turn(game: Photosynthesis, round: int, seat: int) -> list[MoveOf[Photosynthesis]]:
    """Returns the moves that set the turn, and move the sun with the round."""
    moves: list[MoveOf[Photosynthesis]] = [SetTurn(round, seat)]
    sides = (round - game.round()) % SIDES
    return moves + [SetSun((game.sun + sides) % SIDES)] if sides else moves

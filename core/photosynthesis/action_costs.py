"""What an action costs, or why it is not open to the player, in words and with the numbers."""

from .board import LARGE, LEAVES, SEED, SIZES, size_of
from .rules import (
    GROW,
    HARVEST,
    NO_ENERGY,
    NONE_LEFT,
    PLACING_COST,
    PLANT,
    SHADED,
    USED,
    Photosynthesis,
)

NO_PIECE_ON_BOARD = "no suitable piece on the board"
NO_SPACE = "no free space in range"
# The hurdles are in order. An action is refused for the last one that any piece reaches.
_HURDLES = (NO_PIECE_ON_BOARD, USED, SHADED, NO_SPACE, NONE_LEFT, NO_ENERGY)
_FOR_ALL = {USED: "all already used this turn", SHADED: "no suitable piece in the sun"}


def _why_not_seed_from(game: Photosynthesis, tree: int, shadows: bytearray | None) -> str:
    for cell in game.range_of(tree):
        if game.is_free(cell) and not game.shade_bars_seed(cell, shadows):
            return game.why_not_pay(cell)
    return NO_SPACE


def price_of(game: Photosynthesis, size: int) -> tuple[int, str]:
    """Returns what `cost_of` gives, and the same in words such as "5☀ (buy 3, grow 2)"."""
    cost = game.cost_of(size)
    if size > LARGE or game.supplies[game.player()].available[size]:
        return cost, f"{cost}☀"
    placing, verb = PLACING_COST[size], GROW if size else PLANT
    return cost, f"{cost}☀ (buy {cost - placing}, {verb} {placing})"


def offer(game: Photosynthesis, cell: int) -> str:
    """Describes the action on a cell, such as "Buy, grow medium: 5☀"."""
    action, cost = game.action_at(cell), game.total_cost(cell)
    if action == HARVEST:
        return f"Harvest {game.stacks.next_token(LEAVES[cell])} points: {cost}☀"
    verb = "Buy, " + action if game.must_buy_for(cell) else "Grow" if action == GROW else "Plant"
    return f"{verb} {SIZES[game.size_needed(cell)]}: {cost}☀"


def hurdle(game: Photosynthesis, action: str) -> tuple[str, str]:
    """Returns why the player cannot plant, grow or harvest, even after buying, or "" if they can.

    Where it is for want of energy, the lowest price comes with it.
    """
    shadows, furthest, seeding, prices = game.shadows(), 0, action == PLANT, []
    for cell in game.cells_of(game.player()):
        if size_of(game.board[cell]) > SEED if seeding else game.action_at(cell) == action:
            reason = game.why_not_use(cell, action, shadows) or (
                _why_not_seed_from(game, cell, shadows) if seeding else game.why_not_pay(cell)
            )
            if not reason:
                return "", ""
            furthest = max(furthest, _HURDLES.index(reason))
            if reason == NO_ENERGY:
                prices.append(price_of(game, SEED if seeding else game.size_needed(cell)))
    if prices:
        return NO_ENERGY, min(prices)[1]
    return _FOR_ALL.get(_HURDLES[furthest], _HURDLES[furthest]), ""

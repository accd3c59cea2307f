"""Why an action is open to the player nowhere on the board."""

from .board import SEED, size_of
from .rules import NO_ENERGY, NONE_LEFT, PLANT, SHADED, USED, Photosynthesis

NO_PIECE_ON_BOARD = "no suitable piece on the board"
NO_SPACE = "no free space in range"
# From the first hurdle to the last: an action is refused for the last one that any piece reaches.
_HURDLES = (NO_PIECE_ON_BOARD, USED, SHADED, NO_SPACE, NONE_LEFT, NO_ENERGY)
_FOR_ALL = {USED: "all already used this turn", SHADED: "no suitable piece in the sun"}


def _why_not_seed_from(game: Photosynthesis, tree: int) -> str:
    for cell in game.range_of(tree):
        if game.is_free(cell):
            return game.why_not_pay(cell)
    return NO_SPACE


def why_not(game: Photosynthesis, action: str) -> str:
    """For planting, growing or harvesting, even after buying; "" where it is open."""
    shadows, furthest, seeding = game.shadows(), 0, action == PLANT
    for cell in game.cells_of(game.player()):
        if size_of(game.board[cell]) > SEED if seeding else game.action_at(cell) == action:
            reason = game.why_not_use(cell, action, shadows) or (
                _why_not_seed_from(game, cell) if seeding else game.why_not_pay(cell)
            )
            if not reason:
                return ""
            furthest = max(furthest, _HURDLES.index(reason))
    return _FOR_ALL.get(_HURDLES[furthest], _HURDLES[furthest])

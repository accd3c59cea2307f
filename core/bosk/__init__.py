"""Bosk: trees on the trails, leaves on the wind, and the two majorities."""

from ..rules import Rules
from . import moves, options
from .review import BoskReview
from .rules import Bosk

RULES = Rules(
    Bosk,
    options=(
        options.SIZE,
        options.PLANTING,
        options.DEPTH,
        options.FIRST_PLAYER,
        options.CLOCKWISE,
        options.ANY_TREE,
        options.NEXT_START,
        options.OWN_LEAF,
        options.MAP,
    ),
    moves=(
        moves.Plant,
        moves.Lift,
        moves.SetWind,
        moves.Start,
        moves.Shed,
        moves.SetCount,
        moves.Paint,
        moves.SetPile,
        moves.SetSummer,
        moves.ClearSummer,
        moves.PaintAll,
        moves.TurnMap,
        moves.ClearCounts,
        moves.SetLastStart,
    ),
    points="seasons' points",
    review=BoskReview,
)

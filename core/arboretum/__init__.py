"""Arboretum: cards, the right to score, and best paths."""

from ..rules import Rules
from . import moves, options
from .review import ArboretumReview
from .rules import Arboretum

RULES = Rules(
    Arboretum,
    options=(options.EDITION, options.IN_PLAY, options.ALWAYS_DOUBLE, options.ONE_STEALS),
    moves=(
        moves.Hold,
        moves.Lay,
        moves.Remove,
        moves.TypePath,
        moves.ClearPath,
        moves.SetSpeciesCount,
        moves.Swap,
        moves.SwapSpecies,
        moves.AskForPaths,
    ),
    points="points by species",
    review=ArboretumReview,
)

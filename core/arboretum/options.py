"""The options of Arboretum."""

from ..options import OFF_ON, POINTS, Option
from .cards import RENEGADE, Z_MAN

EDITION = Option(
    "edition",
    default=RENEGADE,
    choices=((RENEGADE, "Renegade"), (Z_MAN, "Z-Man")),
    label="Edition",
    note="Deluxe has Renegade's names",
    least_detail=POINTS,
)
# A game starts from these species or, without a list, from the edition's first ones.
IN_PLAY: Option[list[int] | None] = Option("species", default=None)
ALWAYS_DOUBLE = Option(
    "always_double",
    default=False,
    choices=OFF_ON,
    label="Short paths double",
    note="House rule, for one species",
)
ONE_STEALS = Option(
    "one_steals",
    default=False,
    choices=OFF_ON,
    label="A 1 takes the right",
    note="House rule, against the 8",
)

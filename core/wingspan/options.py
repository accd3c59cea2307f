"""The options of Wingspan."""

from ..options import OFF_ON, Option

BY_ROUNDS, AS_COUNTS, AS_POINTS = "rounds", "counts", "points"
GREEN, BLUE = "green", "blue"
BASE, EUROPEAN, OCEANIA = "base", "european", "oceania"  # the sets

ENTRY = Option(
    "entry",
    default=BY_ROUNDS,
    choices=(
        (BY_ROUNDS, "every round"),
        (AS_COUNTS, "only the sheet"),
        (AS_POINTS, "sheet, goal pts"),
    ),
    label="Follow",
    note=(
        "Set-up, goals, then the sheet",
        "With each goal as a count",
        "With goal points already added",
    ),
)
GOAL_SIDE = Option(
    "goals", default=GREEN, choices=((GREEN, "green"), (BLUE, "blue")), label="Goal side"
)
FIRST_PLAYER = Option("first_player", default=0, is_seat=True)
WITH_EUROPEAN = Option(
    EUROPEAN, default=False, choices=OFF_ON, label="European", note="Its goals and bonus cards"
)
WITH_OCEANIA = Option(
    OCEANIA, default=False, choices=OFF_ON, label="Oceania", note="Nectar, goals and bonus cards"
)

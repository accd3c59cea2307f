"""What the Automa has of each goal before its cubes. docs/wingspan.md credits the source."""

from .goals import UNNAMED, goal_name

# Each goal has a count for each round.
_BASES = {
    "Forest birds": (0, 1, 2, 3),
    "Forest eggs": (1, 3, 5, 7),
    "Grassland birds": (0, 1, 2, 3),
    "Grassland eggs": (1, 3, 5, 7),
    "Wetland birds": (0, 1, 2, 3),
    "Wetland eggs": (1, 3, 5, 7),
    "Bowl birds with eggs": (0, 1, 2, 3),
    "Bowl nest eggs": (1, 3, 5, 7),
    "Cavity birds with eggs": (0, 1, 2, 3),
    "Cavity nest eggs": (1, 3, 5, 7),
    "Ground birds with eggs": (0, 1, 2, 3),
    "Ground nest eggs": (1, 3, 5, 7),
    "Platform birds with eggs": (0, 1, 2, 3),
    "Platform nest eggs": (1, 3, 5, 7),
    "Egg sets": (-1, 0, 1, 2),
    "Total birds": (2, 5, 8, 11),
    "Longest row": (1, 1, 2, 3),
    "Full columns": (-1, -1, 0, 1),
    "Eggless birds": (1, 3, 5, 6),
    "Birds 5+ pts": (-1, 0, 1, 2),
    "Birds with tucks": (-1, -1, 1, 2),
    "Total food cost": (3, 8, 14, 20),
    "Cards in hand": (2, 2, 3, 3),
    "Food in supply": (2, 1, 3, 3),
    "Brown powers": (0, 2, 4, 5),
    "White/no powers": (-1, 0, 1, 1),
    "Play-bird cubes": (1, 1, 1, 0),
    "Birds 0-3 pts": (0, 2, 2, 3),
    "Beaks left": (0, 2, 2, 3),
    "Beaks right": (0, 2, 2, 3),
    "Fruit+seed costs": (1, 2, 4, 6),
    "Invertebrate costs": (1, 3, 5, 5),
    "Rodent+fish costs": (0, 1, 2, 3),
    "Even-point birds": (1, 2, 4, 5),
    "Odd-point birds": (1, 2, 4, 5),
    "Different bird values": (1, 2, 3, 4),
    "Egg limit sum": (8, 12, 20, 28),
    "Hummingbird total": (-1, 4, 11, 18),
    "Mango token": (1, 3, 4, 5),
    "Bee token": (1, 3, 4, 5),
    "Emerald token": (1, 3, 4, 5),
    "Brilliant token": (1, 3, 4, 5),
    "Topaz token": (1, 3, 4, 5),
}


def base_count(goal: int, round: int) -> int | None:
    """Returns the Automa's count before its cubes, which can be -1, or None if it is not known."""
    bases = None if goal == UNNAMED else _BASES.get(goal_name(goal))
    return bases[round] if bases else None

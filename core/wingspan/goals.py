"""The round goal tiles. docs/wingspan.md credits the source of the pairs."""

from .rules import BASE, EUROPEAN, OCEANIA, ROUNDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Set, and the two faces. A goal is tile * 2 + face, and is stored: add new tiles at the end.
TILES = (
    (BASE, "Forest birds", "Forest eggs"),
    (BASE, "Grassland birds", "Grassland eggs"),
    (BASE, "Wetland birds", "Wetland eggs"),
    (BASE, "Bowl birds with eggs", "Bowl nest eggs"),
    (BASE, "Cavity birds with eggs", "Cavity nest eggs"),
    (BASE, "Ground birds with eggs", "Ground nest eggs"),
    (BASE, "Platform birds with eggs", "Platform nest eggs"),
    (BASE, "Egg sets", "Total birds"),
    (EUROPEAN, "Longest row", "Full columns"),
    (EUROPEAN, "Eggless birds", "Birds 5+ pts"),
    (EUROPEAN, "Birds with tucks", "Total food cost"),
    (EUROPEAN, "Cards in hand", "Food in supply"),
    (EUROPEAN, "Brown powers", "White/no powers"),
    (OCEANIA, "Play-bird cubes", "Birds 0-3 pts"),
    (OCEANIA, "Beaks left", "Beaks right"),
    (OCEANIA, "Fruit+seed costs", "Invertebrate costs"),
    (OCEANIA, "Rodent+fish costs", "No goal"),
)


def goal_name(goal: int) -> str:
    return TILES[goal >> 1][1 + (goal & 1)]


def goals_in(sets: list[str]) -> list[int]:
    return [goal for goal in range(2 * len(TILES)) if TILES[goal >> 1][0] in sets]


def draw(sets: list[str], below: "Callable[[int], int]") -> list[int]:
    """One face each of four different tiles. `below(n)` is a random number under n."""
    left, drawn = goals_in(sets), []
    for _ in range(ROUNDS):
        drawn.append(left[below(len(left))])
        left = [goal for goal in left if goal >> 1 != drawn[-1] >> 1]
    return drawn

"""The round goal tiles. docs/wingspan.md credits the source of the pairs."""

from typing import Callable, Sequence

from .options import AMERICAS, BASE, DUET, EUROPEAN, OCEANIA

ROUNDS = 4
# A tile has a set and two faces. A goal is tile * 2 + face, and is stored, so add new tiles at the
# end.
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
    (DUET, "Tokens in forest", "Tokens on matched pairs"),
    (DUET, "Tokens in grassland", "Total tokens"),
    (DUET, "Tokens in wetland", "Fewest on bonus spaces"),
    (DUET, "Tokens in one row", "Rows with tokens"),
    (DUET, "Tokens off the edge", "Tokens on the edge"),
    (DUET, "Tokens on nests", "Tokens on food"),
    (AMERICAS, "Even-point birds", "Odd-point birds"),
    (AMERICAS, "Different bird values", "Egg limit sum"),
    (AMERICAS, "Hummingbird total", "Mango token"),
    (AMERICAS, "Bee token", "Emerald token"),
    (AMERICAS, "Brilliant token", "Topaz token"),
)
ALL = range(2 * len(TILES))
NO_GOAL = 33
FEWEST_ON_BONUS_SPACES = 39  # Only this goal is won by the fewest.
EGG_LIMIT_SUM = 49  # The blue side pays a point for each five of it.
UNNAMED = 126  # The table has not said which goal it is.


def tile_of(goal: int) -> int:
    return goal // 2


def set_of(goal: int) -> str:
    return TILES[tile_of(goal)][0]


def goal_name(goal: int) -> str:
    return TILES[tile_of(goal)][1 + goal % 2]


def goals_in(sets: Sequence[str]) -> list[int]:
    return [goal for goal in ALL if set_of(goal) in sets]


def draw(sets: Sequence[str], below: Callable[[int], int], kept: Sequence[int] = ()) -> list[int]:
    """Draws a face each of four different tiles, after any kept. `below(n)` is a random number."""
    drawn = list(kept)
    while len(drawn) < ROUNDS:
        tiles = [tile_of(goal) for goal in drawn]
        left = [goal for goal in goals_in(sets) if tile_of(goal) not in tiles]
        drawn.append(left[below(len(left))])
    return drawn

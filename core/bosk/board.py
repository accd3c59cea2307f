"""The board, and where the wind carries leaves on it.

A square is y * STRIDE + x, and an intersection has the number of the square to its south-east.
The stride leaves a margin, so a step off the board never wraps onto it.
"""

SMALLEST, LARGEST = 8, 12
STRIDE = LARGEST + 1
WINDS = ("north", "east", "south", "west")
NO_WIND = -1
SQUIRREL_STEPS = 3

_AHEAD = (-STRIDE, 1, STRIDE, -1)
_TOUCHING = ((-STRIDE - 1, -STRIDE), (-STRIDE, 0), (-1, 0), (-STRIDE - 1, -1))


def at(x: int, y: int) -> int:
    return y * STRIDE + x


def xy(place: int) -> tuple[int, int]:
    return place % STRIDE, place // STRIDE


def on_board(square: int, size: int) -> bool:
    return 0 <= square < size * STRIDE and square % STRIDE < size


def first_squares(tree: int, wind: int) -> list[int]:
    """Returns the two downwind squares that touch a tree."""
    return [tree + step for step in _TOUCHING[wind]]


def next_squares(square: int, wind: int, size: int) -> list[int]:
    """Returns the next squares downwind: straight on and diagonally."""
    ahead, aside = square + _AHEAD[wind], 1 if wind % 2 == 0 else STRIDE
    if not on_board(ahead, size):
        return []
    return [each for each in (ahead - aside, ahead, ahead + aside) if on_board(each, size)]


def squirrel_squares(tree: int, wind: int, size: int) -> list[int]:
    reach = row = first_squares(tree, wind)
    for _ in range(SQUIRREL_STEPS - 1):
        row = sorted({each for square in row for each in next_squares(square, wind, size)})
        reach = reach + row
    return reach

"""What is put on the park: trees, turns of autumn, and the piles that they leave."""

from ..game import Component

TREE_VALUES = (1, 2, 3, 4)
TREES_OF_A_VALUE = 2
TREES_EACH = len(TREE_VALUES) * TREES_OF_A_VALUE
SQUIRREL = 1  # The squirrel's tile counts as 1 in deciding who starts.
TILES = (2, 3, 4, 5, 6, 7, 8, SQUIRREL)
NO_TREE = 0  # NO_TREE stands in for the intersection where the table only wants a guide.
SQUIRREL_PILE = 31  # This height means a squirrel, and is more than any tile can cover.


class Tree:
    def __init__(self, seat: int, spot: int, value: int) -> None:
        self.seat, self.spot, self.value = seat, spot, value


class Turn:
    """One player's turn of autumn. `tree` is the intersection that shed."""

    def __init__(self, seat: int, tile: int, tree: int, wind: int, path: tuple[int, ...]) -> None:
        self.seat, self.tile, self.tree, self.wind, self.path = seat, tile, tree, wind, path


class Piles(Component):
    """The piles of leaves: for each square, how many lie there and whose is on top."""

    def __init__(self, heights: bytearray, tops: bytearray) -> None:
        self.heights = heights
        self.tops = tops

    def copy(self) -> "Piles":
        return Piles(self.heights[:], self.tops[:])

    def squares(self) -> list[int]:
        """Returns the squares that have leaves or a squirrel on them."""
        return [square for square, height in enumerate(self.heights) if height]

    def are_empty(self) -> bool:
        return not any(self.heights)

    def has_squirrel(self, square: int) -> bool:
        return self.heights[square] == SQUIRREL_PILE

    def has_leaf_of(self, square: int, seat: int) -> bool:
        return 0 < self.heights[square] < SQUIRREL_PILE and self.tops[square] == seat

    def put(self, square: int, seat: int, height: int) -> None:
        self.heights[square], self.tops[square] = height, seat if height else 0

    def cover(self, square: int, seat: int) -> None:
        self.put(square, seat, self.heights[square] + 1)

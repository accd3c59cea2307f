"""Draws the park as the holder sees it: squares, piles, trees, and the players beside it.

A spot is a place on the screen's grid. Squares and intersections turn about the same centre, so
each has its own pair of conversions.
"""

from core.bosk.board import STRIDE
from core.bosk.pieces import SQUIRREL_PILE, Tree
from core.bosk.regions import UNPAINTED
from core.bosk.rules import Bosk
from firmware.bosk.look import REGION_COLOURS
from firmware.bosk.sprites import LEAF_PILES, SQUIRREL, TOKENS
from firmware.table.table import Table
from firmware.ui import paint
from firmware.ui.grid import Grid
from firmware.ui.view import BOTTOM, TOP
from hal.font import LARGE
from hal.palette import CREAM, MOSS, NIGHT, PINE, YELLOW

ARROWS = ("▲", "▶", "▼", "◀")
SIDE = 177
DIGITS = tuple("0123456789")


class Park(Grid):
    painted = False  # whether squares show their regions
    with_piles = True
    with_trees = True

    def __init__(self, table: Table[Bosk]) -> None:
        super().__init__(table.ui)
        self.table = table
        self.game = table.game
        self.turn: int = table.settings.get(self.game.NAME, "turn", 0)
        self.pitch = 170 // self.game.size
        self.left = 2 + (170 - self.pitch * self.game.size) // 2
        self.top = TOP + 1 + self.left
        self.trees: dict[int, Tree] = {}  # by spot, those that stand

    def spot_of(self, place: int, is_square: bool) -> int:
        """Written out, since every piece on the board comes through here."""
        x, y, turn = place % STRIDE, place // STRIDE, self.turn
        if turn & 2:
            x, y = self.game.size - is_square - x, self.game.size - is_square - y
        return x << 4 | self.game.size - is_square - y if turn & 1 else y << 4 | x

    def place_of(self, spot: int, is_square: bool) -> int:
        x, y, last = spot & 15, spot >> 4, self.game.size - is_square
        for _ in range(self.turn):
            x, y = y, last - x
        return y * STRIDE + x

    def arrow(self, wind: int) -> str:
        return ARROWS[(wind + self.turn) % 4]

    def draw_ground(self) -> None:
        screen, size, pitch = self.screen, self.game.size, self.pitch
        span = size * pitch + 1
        screen.fill(self.left, self.top, span, span, MOSS)
        for line in range(0, span, pitch):
            screen.fill(self.left + line, self.top, 1, span, PINE)
            screen.fill(self.left, self.top + line, span, 1, PINE)

    def draw_pieces(self, all_trees: bool = False) -> None:
        game = self.game
        if self.painted or self.with_piles:
            self._draw_squares()
        self.trees = {}
        if self.with_trees:
            for tree in game.trees if all_trees else game.standing():
                spot = self.spot_of(tree.spot, False)
                self.trees[spot] = tree
                self.draw_tree(spot, False)

    def _draw_squares(self) -> None:
        regions, heights, pitch = self.game.map, self.game.piles.heights, self.pitch
        with_regions = self.painted
        for square in range(len(heights)):
            painted = with_regions and regions[square] != UNPAINTED
            if painted or heights[square]:
                spot = self.spot_of(square, True)
                x, y = self.left + (spot & 15) * pitch + 1, self.top + (spot >> 4) * pitch + 1
                if painted:
                    self.screen.fill(x, y, pitch - 1, pitch - 1, REGION_COLOURS[regions[square]])
                if heights[square] and self.with_piles:
                    self._draw_pile(x, y, square)

    def draw_tree(self, spot: int, selected: bool) -> None:
        """The first tree planted has a pale edge, as a landmark."""
        tree = self.trees[spot]
        edge = CREAM if tree is self.game.trees[0] else NIGHT
        self.draw_token(spot, tree.seat, tree.value, edge, selected)

    def draw_token(self, spot: int, seat: int, value: int, edge: int, selected: bool) -> None:
        x, y = self.left + (spot & 15) * self.pitch - 6, self.top + (spot >> 4) * self.pitch - 6
        colour = self.ui.colour(seat)
        if selected:
            self.screen.sprite(TOKENS[seat], x, y, colour, colour, CREAM)
        else:
            self.screen.sprite(TOKENS[seat], x, y, edge, edge, colour)
        self.screen.text(DIGITS[value], x + 3, y - 3, PINE)

    def draw_square(self, spot: int, ground: int = -1) -> None:
        """One square and its pile, on its own ground unless another is given."""
        screen, pitch, square = self.screen, self.pitch, self.place_of(spot, True)
        x, y = self.left + (spot & 15) * pitch + 1, self.top + (spot >> 4) * pitch + 1
        own = REGION_COLOURS[self.game.map[square]] if self.painted else MOSS
        screen.fill(x, y, pitch - 1, pitch - 1, ground if ground >= 0 else own)
        if self.with_piles and self.game.piles.heights[square]:
            self._draw_pile(x, y, square)
        for step in (0, 1, 16, 17):
            if spot + step in self.trees:
                self.draw_tree(spot + step, False)

    def _draw_pile(self, x: int, y: int, square: int) -> None:
        """Leaves in the top player's shape, with a dot for each one underneath."""
        screen, piles, inset = self.screen, self.game.piles, self.pitch // 2 - 5
        seat, height = piles.tops[square], piles.heights[square]
        colour = self.ui.colour(seat)
        if height == SQUIRREL_PILE:
            screen.sprite(TOKENS[seat], x + inset - 2, y + inset - 2, NIGHT, NIGHT, colour)
            screen.sprite(SQUIRREL, x + inset, y + inset, NIGHT, NIGHT, NIGHT)
            return
        screen.sprite(LEAF_PILES[seat], x + inset, y + inset, NIGHT, NIGHT, colour)
        for under in range(min(height - 1, 4)):
            screen.fill(
                x + inset + 2 + (under & 1) * 3, y + inset + 2 + (under >> 1) * 3, 2, 2, NIGHT
            )

    def draw_points(self, points: list[int], active: int = -1) -> None:
        self.screen.fill(SIDE - 2, TOP, 242 - SIDE, BOTTOM - TOP, NIGHT)
        for seat, amount in enumerate(points):
            y = TOP + 2 + 30 * seat
            if seat == active:
                self.screen.fill(SIDE, y, 63, 29, PINE)
            self.ui.chip(seat, SIDE + 2, y + 5)
            paint.right(
                self.screen, str(amount), 236, y, YELLOW if seat == active else CREAM, LARGE
            )

    def offer(self, places: list[int], is_square: bool, near: int) -> None:
        self.spots = bytes([self.spot_of(place, is_square) for place in places])
        self.settle(near)


class TreeChoice(Park):
    """The cursor visits some of the standing trees. Gives an intersection."""

    answer: int | None

    def on_a(self) -> None:
        self.give(self.place_of(self.cursor, False))

    def draw_spot(self, spot: int, selected: bool) -> None:
        self.draw_tree(spot, selected)


class SquareChoice(Park):
    def square(self) -> int:
        return self.place_of(self.cursor, True)

    def offer_all(self) -> None:
        size = self.game.size
        self.spots = bytes([y << 4 | x for y in range(size) for x in range(size)])

    def draw_spot(self, spot: int, selected: bool) -> None:
        self.draw_square(spot, CREAM if selected else -1)

    def describe(self, square: int) -> str:
        piles = self.game.piles
        if not piles.heights[square]:
            return "No leaves"
        name = self.ui.names[piles.tops[square]]
        if piles.has_squirrel(square):
            return name + "'s squirrel"
        return f"{name} on top of {piles.heights[square]}"

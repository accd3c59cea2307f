"""A year of Bosk. Each `why_not...` gives a reason, or "" where the move is legal."""

from ..game import Game, Illegal, refuse
from ..majority import add_up, majority, prizes
from .board import STRIDE, USUAL_SIZE, first_squares, next_squares, squirrel_squares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Options, Parts

    # Seat, tile, tree (NO_TREE where the table only wants a guide), wind, then the path.
    Turn = tuple[int, ...]

SUMMER_PRIZES = prizes(alone=3, first=2, tied_first=1, second=1, tied_second=0)
WINTER_PRIZES = prizes(alone=8, first=5, tied_first=4, second=3, tied_second=1)
REGIONS = ("green", "yellow", "brown", "pink", "light blue", "red", "grey", "dark blue")
REGION_LETTERS = "ABCDEFGH"
TREE_VALUES = (1, 2, 3, 4)
TREES_OF_A_VALUE = 2
TREES_EACH = ROUNDS = 8
SQUIRREL = 1  # a tile, which counts 1 for who starts
TILES = (2, 3, 4, 5, 6, 7, 8, SQUIRREL)
NO_TREE = 0
UNPAINTED = len(REGIONS)
SQUIRREL_PILE = 31  # a squirrel in place of a pile's height

PLANT, LIFT, WIND, START, TURN, SET_COUNT, PAINT, SET_PILE, SET_SUMMER = range(9)
SPRING_AND_SUMMER, AUTUMN, WINTER = range(3)  # stages


class Bosk(Game):
    NAME = "bosk"
    DEFAULTS = {
        "size": 0,
        "spring": "together",
        "first_player": 0,
        "autumn": "skip",
        "map": None,
        "clockwise": True,
        "any_tree": False,
        "next_start": "tile",
        "own_leaf": "one",
    }
    VERBS = (
        "plant",
        "lift",
        "set_wind",
        "start",
        "take_turn",
        "set_count",
        "paint",
        "set_pile",
        "set_summer",
    )
    STATE = ("trees", "wind", "starter", "turns", "piles", "typed", "map", "summer_fixes")

    def __init__(self, names: list[str], options: "Options") -> None:
        super().__init__(names, options)
        self.size: int = self.options["size"] or USUAL_SIZE[self.seats]
        self.trees: tuple[int, ...] = ()  # each is intersection << 5 | seat << 3 | value
        self.wind = -1
        self.starter = -1  # of this round, once picked
        self.turns: tuple[Turn, ...] = ()
        self.piles = bytearray(self.size * STRIDE)  # by square: height << 3 | top seat
        self.typed = bytearray(len(REGIONS) * self.seats)  # counts plus 1; 0 where none is typed
        self.summer_fixes = bytearray(self.seats)  # corrected points plus 1, likewise
        rows = self.options["map"] or ()
        letters = "".join(row + "." * (STRIDE - self.size) for row in rows).encode()
        letters = letters or b"." * len(self.piles)
        self.map = bytearray(UNPAINTED if c == 46 else c - 65 for c in letters)
        self._summer: tuple[object, list[int]] = (None, [])

    # Spring

    def standing(self) -> dict[int, tuple[int, int]]:
        """Seat and value by intersection, of every tree planted."""
        return {tree >> 5: (tree >> 3 & 3, tree & 7) for tree in self.trees}

    def tree_at(self, spot: int) -> int:
        """Seat << 3 | value, or 0 with no tree."""
        for tree in self.trees:
            if tree >> 5 == spot:
                return tree & 31
        return 0

    def trees_left(self, seat: int) -> list[int]:
        """The values still to plant, lowest first."""
        left = sorted(TREE_VALUES * TREES_OF_A_VALUE)
        for tree in self.trees:
            if tree >> 3 & 3 == seat:
                left.remove(tree & 7)
        return left

    def all_planted(self) -> bool:
        return len(self.trees) == TREES_EACH * self.seats

    def plant(self, seat: int, spot: int, value: int) -> None:
        if not (0 < spot % STRIDE < self.size and 0 < spot // STRIDE < self.size):
            raise Illegal("a tree cannot stand on the edge or beyond")
        if self.tree_at(spot):
            raise Illegal("a tree already stands there")
        if seat >= self.seats or value not in self.trees_left(seat):
            raise Illegal(f"a player has only two trees of value {value}")
        self.trees += (spot << 5 | seat << 3 | value,)

    def lift(self, spot: int) -> None:
        if spot in self.felled():
            raise Illegal("that tree has shed its leaves")
        self.trees = tuple(tree for tree in self.trees if tree >> 5 != spot)

    # Summer

    def trails(self) -> list[list[int]]:
        """Each seat's sum of tree values: on each row from the north, then each column."""
        inner = self.size - 1
        sums = [[0] * self.seats for _ in range(2 * inner)]
        for tree in self.trees:
            spot, seat = tree >> 5, tree >> 3 & 3
            sums[spot // STRIDE - 1][seat] += tree & 7
            sums[inner + spot % STRIDE - 1][seat] += tree & 7
        return sums

    def trail_name(self, trail: int) -> str:
        inner = self.size - 1
        return f"row {trail + 1}" if trail < inner else f"column {trail - inner + 1}"

    def summer(self) -> list[int]:
        """Each trail goes to the greatest sum of tree values."""
        if self._summer[0] != self.trees:
            payouts = (majority(sums, SUMMER_PRIZES) for sums in self.trails() if any(sums))
            self._summer = (self.trees, add_up(payouts, self.seats))
        return [fix - 1 if fix else got for fix, got in zip(self.summer_fixes, self._summer[1])]

    def set_summer(self, seat: int, points: int) -> None:
        self.summer_fixes[seat] = points + 1

    # Autumn

    def round(self) -> int:
        """From 0; ROUNDS when autumn is over."""
        return len(self.turns) // self.seats

    def in_autumn(self) -> bool:
        return self.stage == AUTUMN and self.round() < ROUNDS and not self.ended

    def starters(self, round: int) -> list[int]:
        """Who may start a round; where there are several, the table picks."""
        if round == 0:
            lows = list(enumerate(self.summer()))
        else:
            turns = self.turns[(round - 1) * self.seats : round * self.seats]
            by_tree = self.options["next_start"] == "tree"
            lows = [(t[0], self.tree_at(t[2]) & 7 if by_tree else t[1]) for t in turns]
        lowest = min(low for _, low in lows)
        return sorted(seat for seat, low in lows if low == lowest)

    def player(self) -> int:
        """Whose turn it is, or -1 until the table picks among the tied."""
        if self.starter >= 0:
            return (self.starter + len(self.turns)) % self.seats
        starters = self.starters(self.round())
        return starters[0] if len(starters) == 1 else -1

    def value_due(self) -> int:
        """The tree number that this round must use, or 0 for any."""
        numbered = self.round() < len(TREE_VALUES) and not self.options["any_tree"]
        return self.round() + 1 if numbered else 0

    def felled(self) -> list[int]:
        return [turn[2] for turn in self.turns]

    def tiles_left(self, seat: int) -> list[int]:
        played = [turn[1] for turn in self.turns if turn[0] == seat]
        return [tile for tile in TILES if tile not in played]

    def why_not_tree(self, seat: int, spot: int) -> str:
        tree, due = self.tree_at(spot), self.value_due()
        if not tree or tree >> 3 != seat:
            return f"{self.names[seat]} has no tree there"
        if spot in self.felled():
            return "that tree has shed its leaves"
        return f"this round needs a tree of value {due}" if due and tree & 7 != due else ""

    def trees_to_shed(self, seat: int) -> list[int]:
        felled, due = self.felled(), self.value_due()
        own = [tree for tree in self.trees if tree >> 3 & 3 == seat and due in (0, tree & 7)]
        return [tree >> 5 for tree in own if tree >> 5 not in felled]

    def cost(self, seat: int, square: int) -> int:
        """The leaves it takes to cross a square: more than any tile gives, under a squirrel."""
        return 1 if self._passes_own(seat, square) else 1 + (self.piles[square] >> 3)

    def _passes_own(self, seat: int, square: int) -> bool:
        pile = self.piles[square]
        own = 0 < pile >> 3 < SQUIRREL_PILE and pile & 7 == seat
        return own and self.options["own_leaf"] == "one"

    def leaves_left(self, seat: int, tile: int, path: tuple[int, ...]) -> int:
        return tile - sum([self.cost(seat, square) for square in path])

    def _downwind(self, tree: int, tile: int, path: tuple[int, ...]) -> list[int]:
        if tile == SQUIRREL:
            return [] if path else squirrel_squares(tree, self.wind, self.size)
        if path:
            return next_squares(path[-1], self.wind, self.size)
        return first_squares(tree, self.wind)

    def onward(self, seat: int, tree: int, tile: int, path: tuple[int, ...]) -> list[int]:
        """The squares on which a path may go on."""
        squares = self._downwind(tree, tile, path)
        if tile == SQUIRREL:
            return [square for square in squares if self.piles[square] >> 3 != SQUIRREL_PILE]
        left = self.leaves_left(seat, tile, path)
        return [square for square in squares if self.cost(seat, square) <= left]

    def why_not_path(self, seat: int, tree: int, tile: int, path: tuple[int, ...]) -> str:
        if tile == SQUIRREL and (len(path) > 1 or (not path and self.onward(seat, tree, tile, ()))):
            return "a squirrel lands on one square"
        left = tile
        for index, square in enumerate(path):
            left -= 0 if tile == SQUIRREL else self.cost(seat, square)
            if square not in self._downwind(tree, tile, path[:index]):
                cause = "is not downwind"
            elif self.piles[square] >> 3 == SQUIRREL_PILE:
                cause = "has a squirrel on it"
            elif left < 0:
                cause = "costs more leaves than are left"
            else:
                continue
            return f"square {square % STRIDE},{square // STRIDE} {cause}"
        return ""

    def set_wind(self, wind: int) -> None:
        self.wind = wind % 4

    def wind_after(self, wind: int) -> int:
        return (wind + (1 if self.options["clockwise"] else -1)) % 4

    def start(self, seat: int) -> None:
        if len(self.turns) % self.seats:
            raise Illegal("this round has begun")
        self.starter = seat

    def take_turn(self, tile: int, tree: int, *path: int) -> None:
        if self.round() == ROUNDS or self.wind < 0 or self.player() < 0:
            raise Illegal("no turn of autumn is due")
        seat = self.player()
        if tile not in self.tiles_left(seat):
            played = "the squirrel" if tile == SQUIRREL else f"tile {tile}"
            raise Illegal(f"{self.names[seat]} has already played {played}")
        if self.options["autumn"] == "follow":
            refuse(self.why_not_tree(seat, tree) or self.why_not_path(seat, tree, tile, path))
            for square in path:
                if not self._passes_own(seat, square) or tile == SQUIRREL:
                    height = SQUIRREL_PILE if tile == SQUIRREL else (self.piles[square] >> 3) + 1
                    self.piles[square] = height << 3 | seat
        self.starter = (seat - len(self.turns)) % self.seats
        self.turns += ((seat, tile, tree, self.wind) + path,)
        if len(self.turns) % self.seats == 0:
            self.starter, self.wind = -1, self.wind_after(self.wind)

    def set_pile(self, square: int, seat: int, height: int) -> None:
        self.piles[square] = height << 3 | seat if height else 0

    # Winter

    def paint(self, square: int, region: int) -> None:
        self.map[square] = min(region, UNPAINTED)

    def unpainted(self) -> int:
        return bytes(self.map).count(bytes((UNPAINTED,))) - self.size * (STRIDE - self.size)

    def map_rows(self) -> list[str]:
        rows = [self.map[y * STRIDE : y * STRIDE + self.size] for y in range(self.size)]
        return [str(bytes(46 if r == UNPAINTED else 65 + r for r in row), "ascii") for row in rows]

    def is_counted(self) -> bool:
        """Whether winter can be read from the leaves and the map."""
        over = self.round() == ROUNDS or self.ended
        return over and self.options["autumn"] == "follow" and not self.unpainted()

    def counts(self) -> list[list[int]]:
        """By region, the squares that each seat controls: as typed, or else as counted."""
        counts = [[0] * self.seats for _ in REGIONS]
        if self.is_counted():
            for pile, region in zip(self.piles, self.map):
                if pile:
                    counts[region][pile & 7] += 1
        for index, typed in enumerate(self.typed):
            if typed:
                counts[index // self.seats][index % self.seats] = typed - 1
        return counts

    def set_count(self, region: int, seat: int, count: int) -> None:
        index = region * self.seats + seat
        others = sum([typed - 1 for typed in self.typed if typed]) - max(self.typed[index] - 1, 0)
        if others + count > self.size * self.size:
            raise Illegal("more squares than the board has")
        self.typed[index] = count + 1

    def winter(self) -> list[int]:
        """Each region goes to whoever controls the most squares."""
        return add_up((majority(counts, WINTER_PRIZES) for counts in self.counts()), self.seats)

    def finished(self) -> bool:
        return self.ended or (self.all_planted() and (all(self.typed) or self.is_counted()))

    def parts(self) -> "list[Parts]":
        return [[("summer", s), ("winter", w)] for s, w in zip(self.summer(), self.winter())]

    def start_player(self) -> int:
        return self.options["first_player"]


new_game = Bosk

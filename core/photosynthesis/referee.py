"""A whole game, turn by turn. Each `why_not...` gives a reason, or "" where the action is legal."""

from ..game import Illegal, refuse
from .board import (
    CELLS,
    LARGE,
    LEAVES,
    SEED,
    SIDES,
    SIZES,
    SMALL,
    is_shaded,
    light,
    owner,
    piece,
    size_of,
    within,
)
from .position import MOST_ENERGY, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Move, Options

    # A seed whose parent is our guess: its cell, that parent, and every tree that could be.
    Guess = tuple[int, int, tuple[int, ...]]

# By size.
AVAILABLE_AT_START = (2, 4, 1, 0)
PRICES = ((1, 1, 2, 2), (2, 2, 3, 3), (3, 3, 4), (4, 5))
PLACING_COST = (1, 1, 2, 3)
HARVEST_COST = 4
# By leaves less one, top first.
TOKENS = (
    (14, 14, 13, 13, 13, 12, 12, 12, 12),
    (17, 16, 16, 14, 14, 13, 13),
    (19, 18, 18, 17, 17),
    (22, 21, 20),
)
PLACEMENTS_EACH = 2

PLACE, BUY, PLANT, SOW, GROW, HARVEST, END, SET_AVAILABLE, SET_STOCK, SET_STACK = range(5, 15)

USED = "already used this turn"
SHADED = "in the shade"
NONE_LEFT = "none available or left to buy"
NO_ENERGY = "not enough energy"


class Referee(Position):
    VERBS = Position.VERBS + (
        "place",
        "buy",
        "plant",
        "sow",
        "grow",
        "harvest",
        "end",
        "set_available",
        "set_stock",
        "set_stack",
    )
    STATE = ("board", "sun", "energy", "tokens", "supply", "turns", "used", "guesses", "collected")

    def __init__(self, names: list[str], options: "Options") -> None:
        super().__init__(names, options)
        self.rounds: int = self.options["rounds"]
        stacks = [len(stack) for stack in TOKENS]
        if self.seats == 2:
            stacks[-1] = 0
        # The token stacks, then for each seat its available pieces and its player board, by size.
        each = list(AVAILABLE_AT_START) + [len(prices) for prices in PRICES]
        self.supply = bytearray(stacks + each * self.seats)
        self.turns = -PLACEMENTS_EACH * self.seats  # turns ended; below 0 during set-up
        self.used: tuple[int, ...] = ()
        self.guesses: tuple[Guess, ...] = ()
        self.collected = b""  # this round's income by seat, then what of it the cap took

    def round(self) -> int:
        """From 1; 0 during set-up."""
        return min(max(self.turns // self.seats + 1, 0), self.rounds)

    def player(self) -> int:
        return (self.turns + max(self.turns, 0) // self.seats) % self.seats

    def finished(self) -> bool:
        return self.ended or self.turns == self.rounds * self.seats

    def available(self, seat: int, size: int) -> int:
        return self.supply[4 + 8 * seat + size]

    def stock(self, seat: int, size: int) -> int:
        """Pieces on the player board. They fill its dearest slots."""
        return self.supply[8 + 8 * seat + size]

    def price(self, seat: int, size: int) -> int:
        """Of the cheapest piece left to buy; 0 with none."""
        stock = self.stock(seat, size)
        return PRICES[size][-stock] if stock else 0

    def stack(self, leaves: int) -> tuple[int, ...]:
        tokens = TOKENS[leaves - 1]
        return tokens[len(tokens) - self.supply[leaves - 1] :]

    def stack_for(self, cell: int) -> int:
        """The leaves of the stack that a harvest here draws from; 0 where all are empty."""
        leaves = LEAVES[cell]
        while leaves and not self.supply[leaves - 1]:
            leaves -= 1
        return leaves

    def action_at(self, cell: int) -> int:
        standing = self.board[cell]
        return PLANT if not standing else HARVEST if size_of(standing) == LARGE else GROW

    def size_needed(self, cell: int) -> int:
        """What planting or growing puts here."""
        return size_of(self.board[cell]) + 1 if self.board[cell] else SEED

    def must_buy_for(self, cell: int) -> bool:
        size = self.size_needed(cell)
        return size <= LARGE and not self.available(self.player(), size)

    def total_cost(self, cell: int) -> int:
        """Of the action on a cell, with any purchase that it needs."""
        size = self.size_needed(cell)
        if size > LARGE:
            return HARVEST_COST
        return PLACING_COST[size] + (
            self.price(self.player(), size) if self.must_buy_for(cell) else 0
        )

    def moves_for(self, cell: int, parent: int = 0, guessed: bool = False) -> "list[Move]":
        """The action on a cell, after any purchase that it needs."""
        action = self.action_at(cell)
        move = (SOW if guessed else PLANT, parent, cell) if action == PLANT else (action, cell)
        return [(BUY, self.size_needed(cell)), move] if self.must_buy_for(cell) else [move]

    def shadows(self) -> bytearray | None:
        """The shadows that stop actions: none without the shade rule."""
        wanted = self.options["shade_rule"] or not self.options["shade_harvest"]
        return light(self.board, self.sun, self.seats)[0] if wanted else None

    def why_not_use(self, cell: int, action: int, shadows: bytearray | None) -> str:
        """Why the player's own piece cannot take part in an action, leaving cost aside."""
        if cell in self.used or (self.guesses and self._guesses_without(cell) is None):
            return USED
        if shadows and is_shaded(self.board[cell], shadows[cell]):
            if action == HARVEST:
                return "" if self.options["shade_harvest"] else SHADED
            return SHADED if self.options["shade_rule"] else ""
        return ""

    def why_not_pay(self, cell: int) -> str:
        seat = self.player()
        if self.must_buy_for(cell) and not self.stock(seat, self.size_needed(cell)):
            return NONE_LEFT
        return NO_ENERGY if self.total_cost(cell) > self.energy[seat] else ""

    def why_not_buy(self, size: int) -> str:
        price = self.price(self.player(), size)
        if not price:
            return "none left to buy"
        return NO_ENERGY if price > self.energy[self.player()] else ""

    def seeders(self) -> list[int]:
        """The player's trees that could be a parent now."""
        shadows = self.shadows()
        trees = [cell for cell in self.cells_of(self.player()) if size_of(self.board[cell])]
        return [tree for tree in trees if not self.why_not_use(tree, PLANT, shadows)]

    def parents_for(self, cell: int) -> list[int]:
        """Those that reach a space, smallest first: those are the least likely to be missed."""
        trees = [(self.board[tree], tree) for tree in self.seeders() if self.reaches(tree, cell)]
        return [tree for _, tree in sorted(trees)]

    def seed_spaces(self) -> list[int]:
        """Where the player can plant now, buying the seed if need be."""
        free = [cell for cell in range(CELLS) if not self.board[cell] and cell not in self.used]
        if not free or self.why_not_pay(free[0]):
            return []
        reach = b"".join([within(tree, self.board[tree] & 3) for tree in self.seeders()])
        return [cell for cell in free if cell in reach]

    def reaches(self, tree: int, cell: int) -> bool:
        return cell in within(tree, self.board[tree] & 3)

    def is_free(self, cell: int) -> bool:
        return not self.board[cell] and cell not in self.used

    def why_not_place(self, cell: int) -> str:
        if LEAVES[cell] > 1:
            return "first trees go on the outer ring"
        return "that space is taken" if self.board[cell] else ""

    def place(self, cell: int) -> None:
        if self.finished() or self.turns >= 0:
            raise Illegal("set-up is over")
        refuse(self.why_not_place(cell))
        seat = self.player()
        self.board[cell] = piece(seat, SMALL)
        self.set_available(seat, SMALL, max(self.available(seat, SMALL) - 1, 0))
        self.turns += 1
        if not self.turns:
            self._collect()

    def buy(self, size: int) -> None:
        seat = self._in_turn()
        refuse(self.why_not_buy(size))
        self.energy[seat] -= self.price(seat, size)
        self.supply[8 + 8 * seat + size] -= 1
        self.supply[4 + 8 * seat + size] += 1

    def plant(self, parent: int, cell: int) -> None:
        self._seed(parent, cell)
        self.used += (parent,)

    def sow(self, parent: int, cell: int) -> None:
        """Plant from a guessed parent, which gives way if the player needs it later this turn."""
        self._seed(parent, cell)
        shadows = self.shadows() if self.options["shade_rule"] else None
        trees = tuple(
            tree
            for tree in self.cells_of(self.player())
            if tree not in self.used
            and self.reaches(tree, cell)
            and not (shadows and is_shaded(self.board[tree], shadows[tree]))
        )
        self.guesses += ((cell, parent, trees),)

    def grow(self, cell: int) -> None:
        seat = self._own(cell)
        if self.action_at(cell) != GROW:
            raise Illegal("a large tree cannot grow")
        refuse(self.why_not_use(cell, GROW, self.shadows()))
        self._pay_and_put(seat, cell)
        self._use(cell)

    def harvest(self, cell: int) -> None:
        seat = self._own(cell)
        if self.action_at(cell) != HARVEST:
            raise Illegal("only a large tree can be harvested")
        refuse(self.why_not_use(cell, HARVEST, self.shadows()) or self.why_not_pay(cell))
        self.energy[seat] -= HARVEST_COST
        self._take_off(seat, cell)
        self._use(cell)
        leaves = self.stack_for(cell)
        if leaves:
            self.tokens[seat] += self.stack(leaves)[:1]
            self.supply[leaves - 1] -= 1

    def end(self) -> None:
        self._in_turn()
        self.used = self.guesses = ()
        self.turns += 1
        if self.turns % self.seats == 0 and not self.finished():
            self.sun = (self.sun + 1) % SIDES
            self._collect()

    def set_available(self, seat: int, size: int, count: int) -> None:
        if count > AVAILABLE_AT_START[size] + len(PRICES[size]):
            raise Illegal("more than a player owns")
        self.supply[4 + 8 * seat + size] = count

    def set_stock(self, seat: int, size: int, count: int) -> None:
        if count > len(PRICES[size]):
            raise Illegal("more than the player board holds")
        self.supply[8 + 8 * seat + size] = count

    def set_stack(self, leaves: int, count: int) -> None:
        if count > len(TOKENS[leaves - 1]):
            raise Illegal("more than that stack holds")
        self.supply[leaves - 1] = count

    def _in_turn(self) -> int:
        if self.finished():
            raise Illegal("the game is over")
        if self.turns < 0:
            raise Illegal("the first trees are not all placed")
        return self.player()

    def _own(self, cell: int) -> int:
        seat = self._in_turn()
        if owner(self.board[cell]) != seat:
            raise Illegal(f"{self.names[seat]} has no piece there")
        return seat

    def _seed(self, parent: int, cell: int) -> None:
        seat = self._own(parent)
        if size_of(self.board[parent]) == SEED:
            raise Illegal("a seed cannot be a parent")
        refuse(self.why_not_use(parent, PLANT, self.shadows()))
        if not self.is_free(cell):
            raise Illegal("that space is taken" if self.board[cell] else USED)
        if not self.reaches(parent, cell):
            raise Illegal("that space is out of the parent's range")
        self._pay_and_put(seat, cell)
        self.guesses = self._guesses_without(parent) or ()
        self.used += (cell,)

    def _pay_and_put(self, seat: int, cell: int) -> None:
        size = self.size_needed(cell)
        if not self.available(seat, size):
            raise Illegal(f"no {SIZES[size]} piece is available")
        if PLACING_COST[size] > self.energy[seat]:
            raise Illegal(NO_ENERGY)
        self.energy[seat] -= PLACING_COST[size]
        self.supply[4 + 8 * seat + size] -= 1
        if size != SEED:
            self._take_off(seat, cell)
        self.board[cell] = piece(seat, size)

    def _take_off(self, seat: int, cell: int) -> None:
        size = size_of(self.board[cell])
        if self.stock(seat, size) < len(PRICES[size]):
            self.supply[8 + 8 * seat + size] += 1
        self.board[cell] = 0

    def _use(self, cell: int) -> None:
        self.guesses = self._guesses_without(cell) or ()
        self.used += (cell,)

    def _guesses_without(
        self, tree: int, tried: list[int] | None = None
    ) -> "tuple[Guess, ...] | None":
        """The guesses rearranged so that none needs this tree, or None where one must."""
        tried = tried or [tree]
        for index, (cell, parent, trees) in enumerate(self.guesses):
            if parent == tree:
                for other in trees:
                    if other not in tried and other not in self.used:
                        tried.append(other)
                        rest = self._guesses_without(other, tried)
                        if rest is not None:
                            return rest[:index] + ((cell, other, trees),) + rest[index + 1 :]
                return None
        return self.guesses

    def _collect(self) -> None:
        income, lost = self.income(self.sun), []
        for seat in range(self.seats):
            energy = self.energy[seat] + income[seat]
            self.energy[seat] = min(energy, MOST_ENERGY)
            lost.append(energy - self.energy[seat])
        self.collected = bytes(income + lost)

"""What lies beside the board: each player's pieces, and the stacks of tokens."""

from ..game import Component

# Both tables are indexed by size.
AVAILABLE_AT_START = (2, 4, 1, 0)
PRICES = ((1, 1, 2, 2), (2, 2, 3, 3), (3, 3, 4), (4, 5))
# Each stack is keyed by its leaves, and listed from the top.
TOKENS = {
    1: (14, 14, 13, 13, 13, 12, 12, 12, 12),
    2: (17, 16, 16, 14, 14, 13, 13),
    3: (19, 18, 18, 17, 17),
    4: (22, 21, 20),
}


def slots(size: int) -> int:
    """Returns how many pieces of a size a player board holds."""
    return len(PRICES[size])


def owned(size: int) -> int:
    """Returns how many pieces of a size one player owns in all."""
    return AVAILABLE_AT_START[size] + slots(size)


class Supply(Component):
    """One player's pieces, by size: those available to play, and the stock on the player board."""

    def __init__(self, available: bytearray, stock: bytearray) -> None:
        self.available = available
        self.stock = stock

    def copy(self) -> "Supply":
        return Supply(self.available[:], self.stock[:])

    def price(self, size: int) -> int:
        """Returns the lowest price left, or 0 with no stock. The stock fills the dearest slots."""
        stock = self.stock[size]
        return PRICES[size][-stock] if stock else 0

    def buy(self, size: int) -> None:
        self.stock[size] -= 1
        self.available[size] += 1

    def take_back(self, size: int) -> None:
        """Takes back a piece from the board. Where no slot is empty, the piece leaves the game."""
        if self.stock[size] < slots(size):
            self.stock[size] += 1


def full_supply() -> Supply:
    return Supply(bytearray(AVAILABLE_AT_START), bytearray([len(prices) for prices in PRICES]))


class Stacks(Component):
    """The scoring tokens. `left` has the height of each stack, by its leaves."""

    def __init__(self, left: bytearray) -> None:
        self.left = left

    def copy(self) -> "Stacks":
        return Stacks(self.left[:])

    def tokens(self, leaves: int) -> tuple[int, ...]:
        return TOKENS[leaves][len(TOKENS[leaves]) - self.left[leaves] :]

    def _source(self, leaves: int) -> int:
        """Returns this stack or, if it is empty, the next lower one with a token, or else 0."""
        while leaves and not self.left[leaves]:
            leaves -= 1
        return leaves

    def next_token(self, leaves: int) -> int:
        """Returns what a harvest on a space with so many leaves would bring, which may be 0."""
        source = self._source(leaves)
        return self.tokens(source)[0] if source else 0

    def take(self, leaves: int) -> int:
        token = self.next_token(leaves)
        if token:
            self.left[self._source(leaves)] -= 1
        return token

    def take_by_value(self, token: int) -> None:
        """Takes a token from the lowest stack that has it on top, or else that has it at all."""
        stacks = [(self.tokens(leaves), leaves) for leaves in TOKENS]
        found = [(stack[0] != token, leaves) for stack, leaves in stacks if token in stack]
        if found:
            self.left[min(found)[1]] -= 1

    def put_back(self, token: int) -> None:
        """Puts a token on the lowest stack that gave it last, or else that gave one like it."""
        gone = [(whole[: len(whole) - self.left[n]], n) for n, whole in TOKENS.items()]
        found = [(taken[-1] != token, leaves) for taken, leaves in gone if token in taken]
        if found:
            self.left[min(found)[1]] += 1


def full_stacks(seats: int) -> Stacks:
    left = bytearray([len(TOKENS.get(leaves, ())) for leaves in range(len(TOKENS) + 1)])
    if seats == 2:
        left[4] = 0  # Two players leave these out.
    return Stacks(left)

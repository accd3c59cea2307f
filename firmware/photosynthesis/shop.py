"""The player's supplies and the token stacks, and each action with why it is unavailable."""

from core.photosynthesis.action_costs import hurdle
from core.photosynthesis.board import SIZES
from core.photosynthesis.moves import Buy
from core.photosynthesis.rules import NO_ENERGY, Photosynthesis
from core.photosynthesis.supply import TOKENS
from firmware.photosynthesis.turn import ACTIONS, END_TURN, AimAt, Wish
from firmware.table.table import Table
from firmware.ui.draw import sentence
from firmware.ui.menu import Item, Menu
from firmware.ui.view import BOTTOM, STATUS_WIDTH
from hal.font import BODY
from hal.palette import CREAM, GREEN, SAGE

# These follow the sizes in the list: each action, the way back, and what X gives.
_BY_PLACE: list[Wish | None] = [AimAt(action) for action in ACTIONS]
_BY_PLACE += [None, END_TURN]
_BACK = len(SIZES) + len(ACTIONS)


async def visit_shop(table: Table[Photosynthesis]) -> Wish | None:
    """Buys, until the player leaves: perhaps for an action, or to end the turn."""
    shop = Shop(table)
    while (place := await shop) is not None and place < len(SIZES):
        if table.play(Buy(place)):
            table.ui.toast(f"Bought: {SIZES[place]}")
            shop.cursor = _BACK  # There, one more A does no harm.
    return None if place is None else _BY_PLACE[place - len(SIZES)]


class Shop(Menu):
    hints = ("Pick", "Board", "End turn")
    row_height = 19

    def __init__(self, table: Table[Photosynthesis]) -> None:
        self._game = table.game
        self.seat = self._game.player()
        super().__init__(table.ui, self._game.names[self.seat])

    def build(self) -> list[Item]:
        game, supply, items = self._game, self._game.supplies[self.seat], []
        self._prices: dict[int, str] = {}  # These are by place, for the actions that cost too much.
        self.corner = f"{game.energy[self.seat]}☀"
        for size, name in enumerate(SIZES):
            price = supply.price(size)
            value = f"have {supply.available[size]}" + (f", {price}☀" if price else "")
            note = f"{supply.stock[size]} left on the player board"
            reason = game.why_not_buy(size)
            reason += f": it costs {price}☀" if reason == NO_ENERGY else ""
            items.append(Item("Buy " + name, None, value, note, reason))
        for action in ACTIONS:
            reason, price_words = hurdle(game, action)
            if price_words:
                self._prices[len(items)], reason = price_words, f"{reason}: {price_words}"
            items.append(Item(sentence(action), note="Pick a space next", reason=reason))
        return items + [Item("Back to the board")]

    def status(self) -> str:
        """Returns only the price if that does not fit after the reason. A then shows both."""
        note = Menu.status(self)
        if self.cursor in self._prices and BODY.width(note) > STATUS_WIDTH:
            return "Needs " + self._prices[self.cursor]
        return note

    def draw(self) -> None:
        Menu.draw(self)
        for leaves in sorted(TOKENS):
            x, stack = 58 * leaves - 50, self._game.stacks.tokens(leaves)
            for pip in range(leaves):
                self.screen.fill(x + 4 * pip, BOTTOM - 22, 3, 3, GREEN)
            end = self.screen.text(str(stack[0]) if stack else "-", x, BOTTOM - 20, CREAM)
            self.screen.text(f"×{len(stack)}", end + 2, BOTTOM - 20, SAGE)

    def on_x(self) -> None:
        self.give(_BACK + 1)

"""The player's supplies and the token stacks, and each action with why it is unavailable."""

from core.photosynthesis.advice import why_not
from core.photosynthesis.board import SIZES
from core.photosynthesis.moves import Buy, EndTurn
from core.photosynthesis.rules import GROW, HARVEST, PLANT, Photosynthesis
from core.photosynthesis.supply import TOKENS
from firmware.table.table import Table
from firmware.ui.menu import Item, Menu
from firmware.ui.paint import sentence
from firmware.ui.view import BOTTOM
from hal.palette import CREAM, GREEN, SAGE

_ACTIONS = (PLANT, GROW, HARVEST)
_END_TURN = -1


async def visit_shop(table: Table[Photosynthesis]) -> Buy | EndTurn | str | None:
    """A move, or an action that the player will pick a space for."""
    place = await Shop(table)
    if place is None:
        return None
    if place == _END_TURN:
        return EndTurn()
    return Buy(place) if place < len(SIZES) else _ACTIONS[place - len(SIZES)]


class Shop(Menu):
    hints = ("Pick", "Board", "End turn")
    row_height = 21

    def __init__(self, table: Table[Photosynthesis]) -> None:
        self._game = table.game
        self.seat = self._game.player()
        super().__init__(table.ui, self._game.names[self.seat])
        self.corner = f"{self._game.energy[self.seat]}☀"

    def build(self) -> list[Item]:
        game, supply, items = self._game, self._game.supplies[self.seat], []
        for size, name in enumerate(SIZES):
            price = supply.price(size)
            value = f"have {supply.available[size]}" + (f", {price}☀" if price else "")
            note = f"{supply.stock[size]} left on the player board"
            items.append(Item("Buy " + name, None, value, note, game.why_not_buy(size)))
        for action in _ACTIONS:
            reason = why_not(game, action)
            items.append(Item(sentence(action), note="Pick a space next", reason=reason))
        return items

    def draw(self) -> None:
        Menu.draw(self)
        for leaves in sorted(TOKENS):
            x, stack = 58 * leaves - 50, self._game.stacks.tokens(leaves)
            for pip in range(leaves):
                self.screen.fill(x + 4 * pip, BOTTOM - 25, 3, 3, GREEN)
            end = self.screen.text(str(stack[0]) if stack else "-", x, BOTTOM - 22, CREAM)
            self.screen.text(f"×{len(stack)}", end + 2, BOTTOM - 22, SAGE)

    def on_x(self) -> None:
        self.give(_END_TURN)

"""The player's supplies and the token stacks, and each action with why it is unavailable."""

from core.photosynthesis.advice import why_not
from core.photosynthesis.board import SIZES
from core.photosynthesis.referee import BUY, END, GROW, HARVEST, PLANT, Referee
from firmware.ui.menu import Item, Menu, call
from firmware.ui.view import BOTTOM
from hal.palette import CREAM, GREEN, SAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table.session import Session


class Shop(Menu):
    hints = ("Pick", "Board", "End turn")
    row_height = 21

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._game: Referee = session.game
        self.seat = self._game.player()
        super().__init__(session.app, self._game.names[self.seat])
        self.corner = f"{self._game.energy[self.seat]}☀"

    def build(self) -> list[Item]:
        game, seat = self._game, self.seat
        items = []
        for size, name in enumerate(SIZES):
            price = game.price(seat, size)
            value = f"have {game.available(seat, size)}" + (f", {price}☀" if price else "")
            note = f"{game.stock(seat, size)} left on the player board"
            buy = call(self._session.play, (BUY, size))
            items.append(Item("Buy " + name, buy, value, note, game.why_not_buy(size)))
        for name, action in (("Plant", PLANT), ("Grow", GROW), ("Harvest", HARVEST)):
            reason = why_not(game, action)
            items.append(Item(name, call(self._show, action), "", "Pick a space next", reason))
        return items

    def draw(self) -> None:
        Menu.draw(self)
        for leaves in range(1, 5):
            x, stack = 58 * leaves - 50, self._game.stack(leaves)
            for pip in range(leaves):
                self.screen.fill(x + 4 * pip, BOTTOM - 25, 3, 3, GREEN)
            end = self.screen.text(str(stack[0]) if stack else "-", x, BOTTOM - 22, CREAM)
            self.screen.text(f"×{len(stack)}", end + 2, BOTTOM - 22, SAGE)

    def _show(self, action: int) -> None:
        self._session.kept["aim"] = action
        self.app.pop()

    def on_x(self) -> None:
        self._session.flow.move_on(self._session, (END,))

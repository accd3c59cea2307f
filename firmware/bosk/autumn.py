"""A turn of autumn: the wind, the tree that is due, and the choice of a tile."""

from core.bosk.rules import SQUIRREL, TILES, Bosk
from firmware.bosk import sprites
from firmware.bosk.painter import DIGITS, Park
from firmware.ui import paint
from firmware.ui.grid import Grid
from firmware.ui.view import TOP
from hal.palette import CREAM, MIST, MOSS, PINE, SAGE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.table.session import Session


def round_label(game: Bosk) -> str:
    return f"Autumn {game.round() + 1}/8"


class TileChoice(Grid):
    """Everyone's tiles. The cursor visits those that the player has left."""

    def __init__(self, session: "Session", then: "Callable[[int], None]") -> None:
        super().__init__(session.app)
        self._game: Bosk = session.game
        self._then, self.seat = then, self._game.player()
        self.title, self.corner = self.app.names[self.seat], round_label(self._game)
        self._arrow = Park(session).arrow(self._game.wind)
        self.spots = [TILES.index(tile) for tile in self._game.tiles_left(self.seat)]
        self.settle(3)

    def draw(self) -> None:
        game = self._game
        self.hints = ("Play", "Back" if len(self.app.views) > 1 else "", "")
        self.screen.text(
            self._arrow * 3, self.screen.text("Wind ", 6, TOP + 4, SAGE), TOP + 4, YELLOW
        )
        due = game.value_due()
        paint.right(
            self.screen, f"Use a {due} tree" if due else "Use any tree", 234, TOP + 4, CREAM
        )
        for seat in range(game.seats):
            paint.chip(self.app, seat, 4, TOP + 36 + 36 * seat)
            for tile in game.tiles_left(seat):
                index = TILES.index(tile)
                self._draw_tile(seat, index, seat == self.seat and index == self.cursor)

    def _draw_tile(self, seat: int, index: int, selected: bool) -> None:
        x, y, own = 28 + 26 * index, TOP + 30 + 36 * seat, seat == self.seat
        ink = PINE if selected else CREAM if own else MIST
        self.screen.fill(x, y, 24, 30, CREAM if selected else MOSS if own else PINE)
        if TILES[index] == SQUIRREL:
            self.screen.sprite(sprites.SQUIRREL, x + 8, y + 11, ink, ink, ink)
        else:
            self.screen.text(DIGITS[TILES[index]], x + 8, y + 5, ink)

    def draw_spot(self, spot: int, selected: bool) -> None:
        self._draw_tile(self.seat, spot, selected)

    def status(self) -> str:
        tile = TILES[self.cursor]
        return "The squirrel" if tile == SQUIRREL else DIGITS[tile] + " leaves"

    def on_a(self) -> None:
        self._then(TILES[self.cursor])

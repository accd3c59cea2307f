"""Autumn: the wind, who starts, and each turn's tile. `leaves` has the tree and the path."""

from core.bosk.board import WINDS
from core.bosk.rules import NO_TREE, SQUIRREL, START, TILES, TURN, WIND, Bosk
from firmware.bosk import sprites
from firmware.bosk.painter import DIGITS, SIDE, Park
from firmware.ui import paint
from firmware.ui.grid import Grid
from firmware.ui.menu import Item, Menu, call
from firmware.ui.view import TOP, View
from hal.palette import CREAM, MIST, MOSS, NIGHT, PINE, SAGE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.table.session import Session

_WIND_OF_KEY = (0, 2, 3, 1)


def next_step(session: "Session") -> View:
    game: Bosk = session.game
    if game.player() < 0:
        return starter_choice(session)
    if game.wind < 0:
        return WindChoice(session)
    if game.options["autumn"] == "follow":
        from firmware.bosk.leaves import SheddingTree

        return SheddingTree(session)
    return TileChoice(session, lambda tile: session.play((TURN, tile, NO_TREE)))


def starter_choice(session: "Session") -> Menu:
    """Those whom the rule allows come first; the table may overrule it."""
    game: Bosk = session.game
    due = game.starters(game.round())
    seats = due + [seat for seat in range(game.seats) if seat not in due]
    items = [
        Item(
            game.names[seat],
            call(session.play, (START, seat)),
            "lowest" if seat in due else "",
            "" if seat in due else "Overrules the rule",
            seat=seat,
        )
        for seat in seats
    ]
    menu = Menu(session.app, f"Who starts round {game.round() + 1}?", items)
    menu.hints = ("Choose", "Back" if game.player() >= 0 else "", "")
    return menu


def round_label(game: Bosk) -> str:
    return f"Autumn {game.round() + 1}/8"


def draw_wind(view: View, arrow: str, x: int, y: int) -> None:
    view.screen.text(arrow * 3, view.screen.text("Wind ", x, y, SAGE), y, YELLOW)


class WindChoice(Park):
    """The cursor is the wind."""

    corner = "Sets the wind"
    hints = ("OK", "", "")

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self.seat = self.game.player()
        self.title = self.app.names[self.seat] if self.seat >= 0 else "The table"
        self.cursor = max(self.game.wind, 0)

    def draw(self) -> None:
        self.draw_ground()
        self.draw_pieces()
        self.draw_spot(self.cursor, True)

    def draw_spot(self, spot: int, selected: bool) -> None:
        if selected:
            self.screen.fill(SIDE, TOP + 60, 63, 60, NIGHT)
            for row in range(3):
                self.screen.text(self.arrow(spot) * 3, SIDE + 12, TOP + 60 + 18 * row, YELLOW)

    def status(self) -> str:
        return "Press the way that it blows"

    def step(self, cursor: int, key: int) -> int:
        return (_WIND_OF_KEY[key] - self.turn) % len(WINDS)

    def on_a(self) -> None:
        self.session.play((WIND, self.cursor))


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
        draw_wind(self, self._arrow, 6, TOP + 4)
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

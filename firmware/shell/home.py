"""The first screen."""

from typing import Literal

from core.games import GAMES, Listing, title
from firmware.context import Context
from firmware.saves.journal_head import peek
from firmware.ui import logo
from firmware.ui.menu import Item, Menu
from firmware.ui.view import TOP
from hal.font import Font
from hal.palette import BARK, CREAM, GREEN, MEADOW, MOSS, PINE, RED, YELLOW
from hal.screen import WIDTH

_Other = Literal["New game", "History", "Club", "Settings"]
_OTHERS: tuple[_Other, ...] = ("New game", "History", "Club", "Settings")


def _title(context: Context, game: Listing) -> str:
    saved = peek(context.store.journals[game.name]) if game.has_layouts else None
    return title(game.name, saved.options if saved else None)


async def choose(context: Context) -> Listing | _Other:
    """A game to continue, the last one played first, or somewhere else to go."""
    last = context.store.settings.get("device", "last_game", "")
    in_play = [game for game in GAMES if context.store.journals[game.name].exists()]
    in_play = [g for g in in_play if g.name == last] + [g for g in in_play if g.name != last]
    items = [Item("Continue", value=_title(context, game)) for game in in_play]
    place = await HomeMenu(context, items + [Item(label) for label in _OTHERS])
    return in_play[place] if place < len(in_play) else _OTHERS[place - len(in_play)]


class HomeMenu(Menu):
    answer: int
    title = "Home"
    hints = ("Choose", "", "")
    top = TOP + 66

    def __init__(self, context: Context, items: list[Item]) -> None:
        super().__init__(context.ui, items=items)
        self._power, self._store = context.device.power, context.store

    def draw(self) -> None:
        battery = self._power.battery()
        self.corner = "" if battery is None else f"Battery {battery}%"
        if self._store.is_behind():
            self._draw_warning()
        else:
            self._draw_logo()
        Menu.draw(self)

    def _draw_warning(self) -> None:
        storage = self._store.storage
        cure = "Erase it in Settings" if storage.is_unreadable() else "Delete a game in History"
        self.screen.fill(0, TOP, WIDTH, self.top - TOP - 2, RED)
        for row, line in enumerate(("Not saved: do not switch off", storage.fault(), cure)):
            self.screen.text(line, 6, TOP + 2 + 20 * row, CREAM)

    def _draw_logo(self) -> None:
        screen = self.screen
        screen.disc(24, TOP + 17, 8, YELLOW)
        screen.fill(10, TOP + 54, 220, 2, MOSS)
        screen.sprite(logo.LOGO[1], 16, TOP + 6, PINE, BARK, MEADOW)
        screen.sprite(logo.LOGO[0], 42, TOP + 6, PINE, BARK, GREEN)
        screen.text("Tallygrove", 96, TOP + 22, CREAM, Font(logo))

"""The first screen."""

from core import games
from firmware.shell import sprites
from firmware.ui.menu import Item, Menu, call
from firmware.ui.view import TOP
from hal.font import Font
from hal.palette import BARK, CREAM, GREEN, MEADOW, MOSS, PINE, YELLOW


class Home(Menu):
    title = "Home"
    hints = ("Choose", "", "")
    top = TOP + 66

    def build(self) -> list[Item]:
        store = self.app.store
        last = store.settings.get("device", "last_game", "")
        names = [name for name in games.NAMES if store.journals[name].exists()]
        names = [name for name in names if name == last] + [name for name in names if name != last]
        return [Item("Continue", call(self._resume, name), games.title(name)) for name in names] + [
            Item("New game", self._new_game),
            Item("History", self._history),
            Item("Settings", self._settings),
        ]

    def draw(self) -> None:
        battery, screen = self.app.device.power.battery(), self.screen
        self.corner = "" if battery is None else f"Battery {battery}%"
        screen.disc(24, TOP + 17, 8, YELLOW)
        screen.fill(10, TOP + 54, 220, 2, MOSS)
        screen.sprite(sprites.LOGO[1], 16, TOP + 6, PINE, BARK, MEADOW)
        screen.sprite(sprites.LOGO[0], 42, TOP + 6, PINE, BARK, GREEN)
        screen.text("Tallygrove", 96, TOP + 22, CREAM, Font(sprites))
        Menu.draw(self)

    # Each screen is imported when it is wanted, so that power-on stays quick.
    def _resume(self, name: str) -> None:
        from firmware.table.opening import resume

        resume(self.app, name)

    def _new_game(self) -> None:
        from firmware.shell.new_game import game_list

        self.app.push(game_list(self.app))

    def _history(self) -> None:
        from firmware.shell.history import HistoryList

        self.app.push(HistoryList(self.app))

    def _settings(self) -> None:
        from firmware.shell.settings import SettingsMenu

        self.app.push(SettingsMenu(self.app))

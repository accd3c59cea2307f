"""Choosing a game, its players and its options.

A game's setup.py has `items(setup)`, its rows here; `options(setup)`, what they come to; and
`fresh(app, seats, options)`, which adds what must be new each time, such as a random start.
"""

from core import games
from firmware import modules
from firmware.shell import players
from firmware.ui.menu import Item, Menu, call, choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.game import Options
    from firmware.app import App


def game_list(app: "App") -> Menu:
    def choose(name: str) -> None:
        app.push(Setup(app, name))

    items = [Item(games.title(name), call(choose, name)) for name in games.NAMES]
    menu = Menu(app, "New game", items)
    last = app.store.settings.get("device", "last_game", "")
    menu.cursor = games.NAMES.index(last) if last in games.NAMES else 0
    return menu


class Setup(Menu):
    def __init__(self, app: "App", name: str) -> None:
        super().__init__(app, games.title(name))
        self._name = name
        self._own = modules.load(name + ".setup")
        self.chosen: Options = dict(self._own.DEFAULTS, seats=games.FEWEST_PLAYERS)
        self.chosen.update(app.store.settings.section(name))

    def set(self, key: str, value: "Any") -> None:
        self.chosen[key] = value

    def option(self, key: str, label: str, choices: "Sequence[tuple[Any, str]]", note: str) -> Item:
        value = self.chosen.get(key, choices[0][0])
        return choice(label, value, choices, call(self.set, key), note)

    def build(self) -> list[Item]:
        players.seat(self.app, self.chosen["seats"])
        names = self.app.names
        clash = "two players have one name" if len(set(names)) < len(names) else ""
        most = games.most_players(self._name)
        counts = [(count, str(count)) for count in range(games.FEWEST_PLAYERS, most + 1)]
        return [
            Item("Start", self._start, note=", ".join(names), reason=clash),
            self.option("seats", "Players", counts, ", ".join(names)),
            Item("Names and colours", self._players, note="In seat order, clockwise"),
        ] + self._own.items(self)

    def _players(self) -> None:
        self.app.push(players.Players(self.app, self.chosen["seats"]))

    def _start(self) -> None:
        from firmware.shell.starting import start

        self.app.store.settings.update(self._name, self.chosen)
        options = self._own.fresh(self.app, self.chosen["seats"], self._own.options(self))
        start(self.app, self._name, self.app.names, self.app.colours, options)

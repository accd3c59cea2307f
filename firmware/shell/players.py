"""The players' names and colours, kept by seat from game to game."""

from core.games import COLOURS
from firmware.ui.menu import Item, Menu, call
from firmware.ui.paint import sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_SEATS = 5


def _kept(app: "App") -> tuple[list[str], list[int]]:
    settings = app.store.settings
    names = settings.get("players", "names", [""] * _SEATS)
    return list(names), list(settings.get("players", "colours", range(_SEATS)))


def seat(app: "App", count: int) -> None:
    """Show the kept players. One without a name is called by colour."""
    names, colours = _kept(app)
    app.colours = colours[:count]
    app.names = [name or sentence(COLOURS[colour]) for name, colour in zip(names, app.colours)]


class Players(Menu):
    title = "Names and colours"
    hints = ("Name", "Back", "Move up")
    row_height = 30

    def __init__(self, app: "App", count: int) -> None:
        super().__init__(app)
        self._count = count

    def build(self) -> list[Item]:
        seat(self.app, self._count)
        return [
            Item(
                name,
                call(self._ask_name, index),
                COLOURS[self.app.colours[index]],
                f"Seat {index + 1}",
                adjust=call(self._recolour, index),
                seat=index,
            )
            for index, name in enumerate(self.app.names)
        ]

    def _keep(self, names: list[str], colours: list[int]) -> None:
        self.app.store.settings.update("players", {"names": names, "colours": colours})

    def _recolour(self, index: int, by: int) -> None:
        names, colours = _kept(self.app)
        wanted = (colours[index] + by) % len(COLOURS)
        while wanted in colours[: self._count]:
            wanted = (wanted + by) % len(COLOURS)
        if wanted in colours:  # an empty seat has it
            colours[colours.index(wanted)] = colours[index]
        colours[index] = wanted
        self._keep(names, colours)

    def _ask_name(self, index: int) -> None:
        from firmware.shell.keyboard import Keyboard

        names, colours = _kept(self.app)

        def rename(name: str) -> None:
            names[index] = name
            self._keep(names, colours)

        self.app.push(Keyboard(self.app, index, names[index], rename))

    def on_x(self) -> None:
        names, colours = _kept(self.app)
        here, there = self.cursor, (self.cursor - 1) % self._count
        names[here], names[there] = names[there], names[here]
        colours[here], colours[there] = colours[there], colours[here]
        self._keep(names, colours)
        self.cursor = there
        self.app.redraw()

"""The players' names and colours, kept by seat from game to game."""

from core.games import COLOURS
from firmware.context import Context
from firmware.ui.keyboard import Keyboard
from firmware.ui.menu import Item, Menu, call
from firmware.ui.paint import sentence


def _kept(context: Context) -> tuple[list[str], list[int]]:
    settings = context.store.settings
    names, colours = settings.get("players", "names", []), settings.get("players", "colours", [])
    spare = [colour for colour in range(len(COLOURS)) if colour not in colours]
    return names + [""] * len(spare), colours + spare  # a seat for every colour


def seat(context: Context, count: int) -> None:
    """Show the kept players. One without a name is called by colour."""
    ui, (names, colours) = context.ui, _kept(context)
    ui.colours = colours[:count]
    ui.names = [name or sentence(COLOURS[colour]) for name, colour in zip(names, ui.colours)]


class Players(Menu):
    title = "Names and colours"
    hints = ("Name", "Back", "Move up")

    def __init__(self, context: Context, count: int) -> None:
        self.row_height = 30 if count < 6 else 22
        super().__init__(context.ui)
        self._context, self._count = context, count

    def build(self) -> list[Item]:
        seat(self._context, self._count)
        return [
            Item(
                name,
                call(self._rename, index),
                COLOURS[self.ui.colours[index]],
                f"Seat {index + 1}",
                adjust=self._recolour,
                seat=index,
            )
            for index, name in enumerate(self.ui.names)
        ]

    def _keep(self, names: list[str], colours: list[int]) -> None:
        self._context.store.settings.update("players", {"names": names, "colours": colours})

    def _recolour(self, by: int) -> None:
        names, colours = _kept(self._context)
        wanted = (colours[self.cursor] + by) % len(COLOURS)
        while wanted in colours[: self._count] and self._count < len(COLOURS):
            wanted = (wanted + by) % len(COLOURS)
        colours[colours.index(wanted)] = colours[self.cursor]  # an empty seat's, if there is one
        colours[self.cursor] = wanted
        self._keep(names, colours)

    async def _rename(self, index: int) -> None:
        names, colours = _kept(self._context)
        name = await Keyboard(self.ui, index, names[index])
        if name is not None:
            names[index] = name
            self._keep(names, colours)

    def on_x(self) -> None:
        names, colours = _kept(self._context)
        here, there = self.cursor, (self.cursor - 1) % self._count
        names[here], names[there] = names[there], names[here]
        colours[here], colours[there] = colours[there], colours[here]
        self._keep(names, colours)
        self.cursor = there
        self.ui.redraw()

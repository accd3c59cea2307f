"""Imports a game by its name in the list, with progress. The caller has entered an area for it."""

from typing import Any

from core import games
from core.rules import Rules
from firmware.areas import load
from firmware.ui.progress import Progress
from firmware.ui.ui import Ui


class Loading(Progress):
    """The loop does the import. Under a flow, nested imports would overrun a stock C stack."""

    answer: Any

    def __init__(self, ui: Ui, name: str, percent: int, module: str) -> None:
        super().__init__(ui, games.title(name))
        self.at(percent)
        self._module = module

    def work(self) -> None:
        self.give(load(self._module))


async def rules_of(ui: Ui, name: str) -> Rules[Any]:
    return (await Loading(ui, name, 0, "core." + name)).RULES


async def declaration_of(ui: Ui, name: str) -> Any:
    """After its rules. What every game shares comes first, so that the bar moves in between."""
    await Loading(ui, name, 70, "firmware.table.declaration")
    return (await Loading(ui, name, 80, "firmware." + name)).GAME

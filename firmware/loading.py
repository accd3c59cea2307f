"""Imports a part of a game's area, under a progress bar."""

from typing import Any

from core import games
from firmware.areas import load
from firmware.ui.progress import Progress
from firmware.ui.ui import Ui


class Loading(Progress):
    """Gives the module. The loop imports it, since a flow's awaits have used up C stack already."""

    answer: Any

    def __init__(self, ui: Ui, game: str, percent: int, module: str) -> None:
        super().__init__(ui, games.title(game))
        self.percent, self._module = percent, module

    def work(self) -> None:
        self.give(load(self._module))

"""Imports a game by its name in the list, with progress. The caller has entered an area for it."""

from typing import Any

from core import games
from core.rules import Rules
from firmware.areas import load
from firmware.ui.progress import Progress
from firmware.ui.ui import Ui


def progress(ui: Ui, name: str, percent: int) -> Progress:
    return Progress(ui, games.title(name)).at(percent)


async def rules_of(ui: Ui, name: str) -> Rules[Any]:
    await progress(ui, name, 0)
    return load("core." + name).RULES


async def declaration_of(ui: Ui, name: str) -> Any:
    """After its rules. From the bottom up, so that imports nest no deeper than they must."""
    await progress(ui, name, 70)
    load("firmware.table.declaration")
    await progress(ui, name, 80)
    return load("firmware." + name).GAME

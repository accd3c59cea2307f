"""The Y key, which opens a menu over any screen of a game, and leads back to it from its items."""

from typing import Awaitable, Callable

from core.game import Game
from firmware.table.table import Restart, Table


class _BackToMenu(Exception):
    """Y was pressed on a screen that the menu had opened."""


class MenuKey:
    def __init__(self, table: Table[Game], menu: Callable[[], Awaitable[object]]) -> None:
        self._table, self._menu = table, menu
        self._is_open = False

    async def open(self) -> None:
        if self._is_open:
            raise _BackToMenu
        session = self._table.session
        changes, self._is_open = session.changes, True
        try:
            await self._until_closed()
        finally:
            self._is_open = False
        if session.changes != changes:
            raise Restart  # The screen beneath is out of date.

    async def _until_closed(self) -> None:
        while True:
            try:
                await self._menu()
                return
            except _BackToMenu:
                pass

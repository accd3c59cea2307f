"""The ways to screens that more than one place leads to. Each is an area."""

from typing import Any

from firmware.areas import Area
from firmware.table.declaration import Declaration
from firmware.table.table import Table


async def show_standings(table: Table[Any], declared: Declaration[Any]) -> None:
    with Area():
        from firmware.table.standings import StandingsView

        await StandingsView(table, declared)


async def name_the_winners(table: Table[Any], may_go_back: bool = True) -> None:
    with Area():
        from firmware.table.naming import ask_who_won

        await ask_who_won(table, may_go_back)

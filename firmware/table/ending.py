"""The ways to screens that more than one place leads to. Each is an area."""

from typing import Any

from core.options import FULL
from firmware.areas import Area
from firmware.table.declaration import Declaration
from firmware.table.table import Leave, Table


async def show_standings(table: Table[Any], declared: Declaration[Any]) -> None:
    """They take turns with the review, since as files there is no room for both."""
    while (seat := await _standings(table, declared)) is not None:
        await _review(table, declared, seat)


async def _standings(table: Table[Any], declared: Declaration[Any]) -> int | None:
    with Area():
        from firmware.table.standings import StandingsView

        return await StandingsView(table, declared)


async def _review(table: Table[Any], declared: Declaration[Any], seat: int) -> None:
    with Area():
        from firmware.table.review import review

        await review(table, declared, seat)


async def name_the_winners(table: Table[Any], may_go_back: bool = True) -> None:
    with Area():
        from firmware.table.who_won import ask_who_won

        await ask_who_won(table, may_go_back)


async def show_the_ending(table: Table[Any], declared: Declaration[Any]) -> None:
    """It returns only where it is skipped."""
    if declared.ending and table.game.detail == FULL and not await declared.ending(table):
        return
    if not table.game.is_summary():
        with Area():
            from firmware.table.score_reveal import reveal

            if not await reveal(table.ui, table.session.standings()):
                return
    raise Leave("to honour")

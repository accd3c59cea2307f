"""From sitting down at an open game to getting up: its flow, any tie, and the standings."""

from typing import Any

from firmware.table.declaration import Declaration
from firmware.table.menus import MenuKey, show_standings
from firmware.table.table import Leave, Leaving, Restart, Table


async def sit(table: Table[Any], declared: Declaration[Any]) -> Leaving:
    table.ui.menu = MenuKey(table, declared).open
    try:
        while True:
            try:
                if table.session.journal:
                    await _play_to_the_end(table, declared)
                await show_standings(table, declared)
                return "for good"
            except Restart:
                pass
    except Leave as leaving:
        return leaving.why
    finally:
        table.ui.menu = None


async def _play_to_the_end(table: Table[Any], declared: Declaration[Any]) -> None:
    while not table.game.finished():
        await declared.play(table)
    if declared.tie:
        await declared.tie.ask(table)
    just_finished, table.session.just_finished = table.session.just_finished, False
    if just_finished and declared.ending:
        await declared.ending(table)

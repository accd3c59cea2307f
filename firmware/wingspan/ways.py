"""The ways to screens that more than one place leads to. Each is an area."""

from typing import Any

from core.wingspan.rules import Wingspan
from firmware.areas import Area
from firmware.table.table import Table


async def prepare(table: Table[Wingspan], leads_on: bool) -> None:
    with Area():
        from firmware.wingspan.goal_set_up import GoalSetUp

        await GoalSetUp(table, leads_on)


async def open_the_aid(table: Table[Wingspan]) -> None:
    with Area():
        from firmware.wingspan.table_aid import table_aid

        await table_aid(table, table.shared(_dice))


def _dice(table: Table[Wingspan]) -> Any:
    with Area():
        from core.wingspan.feeder import Feeder

        return Feeder(table.game.has_nectar, table.random_below)


async def review(table: Table[Wingspan], leads_on: bool) -> None:
    with Area():
        from firmware.table.sheet_check import SheetCheck
        from firmware.wingspan.sheet import Sheet

        sheet = SheetCheck(table, Sheet)
        sheet.title, sheet.with_totals = "Check the sheet", False  # the reveal has those
        await (sheet.until_scored() if leads_on else sheet)

"""The ways to screens that more than one place leads to. Each is an area."""

from core.bosk.rules import Bosk
from firmware.areas import Area
from firmware.table.table import Table


async def show_summer(table: Table[Bosk], onward: str = "") -> None:
    with Area():
        from firmware.bosk.summer import Summer

        await Summer(table, onward)


async def paint(table: Table[Bosk]) -> None:
    with Area():
        from firmware.bosk.map_painter import paint_the_map

        await paint_the_map(table)


async def turn_the_picture(table: Table[Bosk], may_go_back: bool) -> bool:
    with Area():
        from firmware.bosk.rotation import line_up

        return await line_up(table, may_go_back)

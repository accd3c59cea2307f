"""The ways to screens that more than one place leads to. Each is an area."""

from core.moves import MoveOf
from core.photosynthesis.rules import Photosynthesis
from firmware.areas import Area
from firmware.table.table import Table


async def line_up(table: Table[Photosynthesis]) -> None:
    with Area():
        from firmware.photosynthesis.sun import ask_where_it_is

        await ask_where_it_is(table)


async def think(
    table: Table[Photosynthesis], level: int, way_out: str
) -> list[list[MoveOf[Photosynthesis]]]:
    """A plan, which is empty where it was cancelled."""
    with Area():
        from firmware.photosynthesis.thinking import Thinking

        return await Thinking(table, level, way_out) or []


async def step_through(table: Table[Photosynthesis]) -> None:
    with Area():
        from firmware.photosynthesis.move_history import MoveHistory

        await MoveHistory(table)

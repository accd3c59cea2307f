"""The map of the table's own board, which is kept for each number of players."""

from core.bosk.options import DEPTH, FOLLOW, MAP, SIZE
from core.bosk.rules import Bosk
from core.options import Options
from firmware.areas import Area
from firmware.context import Context
from firmware.table.table import Table


def _section(seats: int) -> str:
    return f"bosk-map-{seats}"


def add_the_kept_map(context: Context, seats: int, options: Options) -> None:
    rows = context.store.settings.get(_section(seats), "rows", ())
    if DEPTH.of(options) == FOLLOW and len(rows) == SIZE.of(options):
        options[MAP.key] = rows


async def paint_the_map(table: Table[Bosk]) -> None:
    game = table.game

    def keep() -> None:
        table.settings.update(_section(game.seats), {"rows": game.map_rows()})

    with Area():
        from firmware.bosk.painting import MapPainter

        await MapPainter(table, when_whole=keep)
    if game.unpainted() < game.size**2:  # a blank map would only wipe a kept one
        keep()

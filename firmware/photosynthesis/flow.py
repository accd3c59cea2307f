"""A game of Photosynthesis, in either mode. Each is an area, as are the handheld's own turns."""

from core.photosynthesis.rules import Photosynthesis
from firmware.areas import Area
from firmware.photosynthesis.board_view import BoardPicture
from firmware.photosynthesis.opponent_seats import level_of, level_to_move
from firmware.photosynthesis.ways import line_up, think
from firmware.table.table import Restart, Table


async def play(table: Table[Photosynthesis]) -> None:
    if not table.game.refereed:
        await _calculator(table)
    elif not (table.session.timeline.log or table.shared(BoardPicture).is_lined_up):
        await line_up(table)
    else:
        await (_opponent if level_to_move(table) else _referee)(table)


async def _calculator(table: Table[Photosynthesis]) -> None:
    with Area():
        from firmware.photosynthesis.calculator import calculate

        await calculate(table)


async def _opponent(table: Table[Photosynthesis]) -> None:
    plan = await think(table, level_of(table.game), "By hand")
    with Area():
        from firmware.photosynthesis.opponent import take_a_turn

        await take_a_turn(table, plan)


async def _referee(table: Table[Photosynthesis]) -> None:
    with Area():
        from firmware.photosynthesis.referee import referee

        while not (table.game.finished() or level_to_move(table)):
            try:
                await referee(table)
            except Restart:
                pass  # within the area, so that an undo need not import it again

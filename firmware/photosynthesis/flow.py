"""A game of Photosynthesis, refereed or as a calculator."""

from core.photosynthesis.rules import Photosynthesis
from firmware.photosynthesis.board_view import BoardPicture
from firmware.photosynthesis.calculator import calculate
from firmware.photosynthesis.opponent import take_a_turn
from firmware.photosynthesis.opponent_seats import level_to_move
from firmware.photosynthesis.referee import referee
from firmware.photosynthesis.sun import ask_where_the_sun_is
from firmware.table.table import Table


async def play(table: Table[Photosynthesis]) -> None:
    if not table.game.refereed:
        await calculate(table)
    elif not (table.session.timeline.log or table.shared(BoardPicture).is_lined_up):
        await ask_where_the_sun_is(table)
    elif level_to_move(table):
        await take_a_turn(table)
    else:
        await referee(table)

"""The items of Photosynthesis in the game menu."""

from core.moves import GoTo
from core.photosynthesis.options import LEVELS, SUGGESTIONS
from core.photosynthesis.rules import AT_THE_TALLY, Photosynthesis
from firmware.areas import Area
from firmware.photosynthesis.opponent_seats import ByHand, level_of, level_to_move
from firmware.photosynthesis.ways import line_up, step_through, think
from firmware.table.table import Restart, Table
from firmware.ui.menu import Item, call


def items(table: Table[Photosynthesis]) -> list[Item]:
    none = "" if table.game.suns_to_come() else "there is no more income"
    forecast = call(table.step_out, _forecast)
    found = [
        Item("Forecast", forecast, note="Income from the next suns", reason=none),
        Item("Correct something", call(table.step_out, _correct), note="The table is always right"),
        Item("Turn the picture", call(_turn_the_picture, table), note="To match it from your seat"),
    ]
    if table.game.refereed:
        moves = Item("Step through the game", call(table.step_out, step_through), note="Every move")
        return _help(table) + found + [moves]
    if table.game.finished():
        return found
    tally = call(table.play_and_return, GoTo(AT_THE_TALLY))
    return [Item("Final tally", tally, note="From tokens and energy")] + found


def _help(table: Table[Photosynthesis]) -> list[Item]:
    game = table.game
    if game.finished() or level_to_move(table):
        return []
    if level_of(game):
        return [Item("Let the handheld move", call(_hand_back, table), note="This is its turn")]
    suggest = Item("Suggest a turn", call(table.step_out, _suggest), note="To take or leave")
    return [suggest] * SUGGESTIONS.of(game.options)


async def _hand_back(table: Table[Photosynthesis]) -> None:
    table.shared(ByHand).turn = None
    raise Restart


async def _suggest(table: Table[Photosynthesis]) -> None:
    if plan := await think(table, LEVELS[-1], "Cancel"):
        with Area():
            from firmware.photosynthesis.suggestion import suggest

            await suggest(table, plan)


async def _forecast(table: Table[Photosynthesis]) -> None:
    with Area():
        from firmware.photosynthesis.sun import Forecast

        await Forecast(table)


async def _correct(table: Table[Photosynthesis]) -> None:
    with Area():
        from firmware.photosynthesis.corrections import Corrections

        await Corrections(table)


async def _turn_the_picture(table: Table[Photosynthesis]) -> None:
    await line_up(table)
    raise Restart

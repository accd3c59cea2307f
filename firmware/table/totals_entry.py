"""The screens of a game that is entered in less than full detail: as points by row, or totals."""

from core.game import Game
from core.moves import EnterLess, write
from core.options import DETAILS, FULL, POINTS
from core.sheet import TOTAL
from firmware.table.sheet_check import SheetCheck, fill_in
from firmware.table.sheet_entry import SheetForm
from firmware.table.table import Table
from firmware.ui.draw import sentence
from firmware.ui.menu import Item
from firmware.ui.question import Question


async def enter_less(table: Table[Game]) -> None:
    game, now = table.game, DETAILS.index(table.game.detail)
    choices = [c for c in table.session.timeline.rules.detail.choices if DETAILS.index(c[0]) > now]
    answers = [Item("Play on as it is")] + [Item(sentence(wording)) for _, wording in choices]
    text = "Finish this game with fewer numbers. Undo takes this back."
    place = await Question(table.ui, "Enter less", text, answers)
    if place:
        detail = choices[place - 1][0]
        kept = game.points_to_keep() if (game.detail, detail) == (FULL, POINTS) else []
        await table.play_and_return(EnterLess(DETAILS.index(detail)), *[write(*c) for c in kept])


async def enter_the_numbers(table: Table[Game]) -> None:
    await (
        fill_in(table) if table.game.detail == POINTS else SheetForm(table, [TOTAL]).until_done()
    )


async def correct_a_number(table: Table[Game]) -> None:
    await (SheetCheck(table) if table.game.detail == POINTS else SheetForm(table, [TOTAL]))

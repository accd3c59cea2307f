"""A game of Wingspan: set-up, four rounds with their goals, and the score sheet."""

from core.moves import GoTo
from core.wingspan.rows import GOAL_ROWS
from core.wingspan.rules import IN_ROUND, ROUND_END, SET_UP, SHEET, Wingspan
from firmware.table.table import Table
from firmware.wingspan.preparing import SetUp
from firmware.wingspan.rounds import GoalResult, Round, steps_of_the_end
from firmware.wingspan.score import review
from firmware.wingspan.sheet import Sheet


async def play(table: Table[Wingspan]) -> None:
    game = table.game
    if game.phase() == SET_UP:
        await SetUp(table, leads_on=True)
        table.play(GoTo(game.next_step()))
    while game.phase() in (IN_ROUND, ROUND_END):
        await (_round(table) if game.phase() == IN_ROUND else _goal(table))
    if game.phase() == SHEET:
        if any(game.blanks(row) for row in game.rows()):
            await Sheet(table, game.final_rows()).fill_in()
        await review(table, leads_on=True)


async def _round(table: Table[Wingspan]) -> None:
    await Round(table)
    if await steps_of_the_end(table):
        table.play(GoTo(table.game.next_step()))


async def _goal(table: Table[Wingspan]) -> None:
    row = GOAL_ROWS[table.game.round()]
    await Sheet(table, [row], GoTo(table.game.next_step())).until_done()
    await GoalResult(table, row)

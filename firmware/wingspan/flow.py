"""A game of Wingspan: set-up, four rounds with their goals, and the score sheet."""

from core.moves import GoTo
from core.options import Options
from core.wingspan.options import AUTOMA, BY_ROUNDS, ENTRY, FIRST_PLAYER
from core.wingspan.rules import IN_ROUND, ROUND_END, SET_UP, SHEET, Wingspan
from firmware.areas import Area
from firmware.context import Context
from firmware.table.table import Table
from firmware.wingspan.ways import prepare, review


def draw_the_first_player(context: Context, seats: int, options: Options) -> None:
    if ENTRY.of(options) == BY_ROUNDS:
        people = [seat for seat in range(seats) if seat != AUTOMA.of(options)]
        options[FIRST_PLAYER.key] = people[context.device.power.random_below(len(people))]


async def play(table: Table[Wingspan]) -> None:
    game = table.game
    if game.phase() == SET_UP:
        await prepare(table, leads_on=True)
        table.play(GoTo(game.next_step()))
    with Area():  # around the rounds too, which enter their goals on the sheet
        from firmware.wingspan.sheet import Sheet

        if game.phase() in (IN_ROUND, ROUND_END):
            await _rounds(table)
        if game.phase() == SHEET:
            if any(game.blanks(row) for row in game.rows()):
                await Sheet(table, game.final_rows()).fill_in()
            await review(table, leads_on=True)


async def _rounds(table: Table[Wingspan]) -> None:
    with Area():
        from firmware.wingspan.rounds import play_a_round, score_its_goal

        while (phase := table.game.phase()) in (IN_ROUND, ROUND_END):
            await (play_a_round if phase == IN_ROUND else score_its_goal)(table)

"""From sitting down at an open game to getting up: its flow, any tie, and the standings."""

from typing import Any

from core.options import FULL
from firmware.areas import Area
from firmware.table.declaration import Declaration
from firmware.table.ending import name_the_winners, show_standings, show_the_ending
from firmware.table.menu_key import MenuKey
from firmware.table.table import Leave, Leaving, Restart, StepOut, Table
from firmware.ui.menu import call
from firmware.ui.ui import Action


async def sit(table: Table[Any], declared: Declaration[Any], opens_the_menu: bool) -> Leaving:
    in_play = table.session.journal
    menu = MenuKey(table, call(_game_menu if in_play else _past_game, table, declared))
    table.ui.menu = menu.open
    errands: list[Action] = [menu.open] if opens_the_menu else []
    try:
        while True:
            try:
                if errands:
                    await errands.pop()()
                if in_play:
                    await _play_to_the_end(table, declared)
                await show_standings(table, declared)
                return "for good"
            except Restart:
                pass
            except StepOut as stepping:
                errands.append(stepping.errand)
    except Leave as leaving:
        return leaving.why
    finally:
        table.ui.menu = table.ui.again = None


async def _game_menu(table: Table[Any], declared: Declaration[Any]) -> None:
    with Area():
        from firmware.table.game_menu import GameMenu

        await GameMenu(table, declared)


async def _past_game(table: Table[Any], declared: Declaration[Any]) -> None:
    with Area():
        from firmware.table.past_game_menu import PastGame

        await PastGame(table, declared)


async def _play_to_the_end(table: Table[Any], declared: Declaration[Any]) -> None:
    game, session = table.game, table.session
    while not game.finished():
        await (declared.play(table) if game.detail == FULL else _enter_the_numbers(table))
    while not session.is_over():
        if session.standings().lacks_a_total:
            await _enter_the_numbers(table)
        elif session.standings().unanswered and declared.tie:
            await declared.tie(table, False)
        else:
            await name_the_winners(table, may_go_back=False)
    just_finished, session.just_finished = session.just_finished, False
    if just_finished and session.saved.counts:
        await show_the_ending(table, declared)


async def _enter_the_numbers(table: Table[Any]) -> None:
    with Area():
        from firmware.table.totals_entry import play

        await play(table)

"""A game of Photosynthesis, from the first tree to the last turn."""

from core.moves import MoveOf
from core.photosynthesis.moves import EndTurn, Place
from core.photosynthesis.rules import FIRST_TREES, TURNS, Photosynthesis
from firmware.areas import Area
from firmware.photosynthesis.painter import Painter
from firmware.photosynthesis.shop import visit_shop
from firmware.photosynthesis.sun import line_up
from firmware.photosynthesis.turn import Confirm, FirstTree, Turn
from firmware.table.table import Table


async def play(table: Table[Photosynthesis]) -> None:
    await (_referee(table) if table.game.refereed else _calculator(table))


async def _calculator(table: Table[Photosynthesis]) -> None:
    with Area():
        from firmware.photosynthesis.calculator import calculate

        await calculate(table)


async def _referee(table: Table[Photosynthesis]) -> None:
    if not table.session.timeline.log and not table.shared(Painter).is_lined_up:
        await line_up(table)
    await _first_trees(table)
    await _turns(table)


async def _first_trees(table: Table[Photosynthesis]) -> None:
    while table.game.phase() == FIRST_TREES:
        if table.play(Place(await FirstTree(table))):
            _announce_any_round(table)


async def _turns(table: Table[Photosynthesis]) -> None:
    while table.game.phase() == TURNS:
        moves = await _next_action(table)
        if table.play(*moves) and isinstance(moves[-1], EndTurn):
            _announce_any_round(table)


async def _next_action(table: Table[Photosynthesis]) -> list[MoveOf[Photosynthesis]]:
    board = Turn(table)
    while True:
        wish = await board
        if isinstance(wish, int):
            if moves := await Confirm(table, wish):
                return moves
        elif wish == "end turn":
            return [EndTurn()]
        elif picked := await visit_shop(table):
            if not isinstance(picked, str):
                return [picked]
            board.aim_at(picked)


def _announce_any_round(table: Table[Photosynthesis]) -> None:
    game = table.game
    if game.round_has_just_begun():
        lost = sum(game.capped)
        news = f"{lost}☀ lost to the cap" if lost else "income is paid"
        table.ui.toast(f"Round {game.round()}: {news}")

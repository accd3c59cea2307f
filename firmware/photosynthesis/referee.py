"""A refereed game, from the first tree to the last turn."""

from core.photosynthesis.moves import EndTurn, Place
from core.photosynthesis.rules import FIRST_TREES, TURNS, Photosynthesis
from firmware.photosynthesis.opponent_seats import level_to_move
from firmware.photosynthesis.shop import visit_shop
from firmware.photosynthesis.turn import (
    END_TURN,
    SHOP,
    AimAt,
    Confirm,
    FirstTree,
    ReallyGoOn,
    Turn,
    Wish,
)
from firmware.photosynthesis.turn_view import announce_any_round
from firmware.table.table import Table


async def referee(table: Table[Photosynthesis]) -> None:
    """Referees the game for as long as people are to move."""
    await _first_trees(table)
    await _turns(table)


async def _first_trees(table: Table[Photosynthesis]) -> None:
    while table.game.phase() == FIRST_TREES and not level_to_move(table):
        if table.play(Place(await FirstTree(table))):
            announce_any_round(table)


async def _turns(table: Table[Photosynthesis]) -> None:
    wish: Wish | None = None
    while table.game.phase() == TURNS and not level_to_move(table):
        board = Turn(table)
        if isinstance(wish, AimAt):
            board.aim_at(wish.action)
        wish = await _chosen_on(table, board)
        if wish is SHOP:
            wish = await visit_shop(table)
        if wish is END_TURN and (table.game.acted or await ReallyGoOn(table)):
            table.play(EndTurn())
            announce_any_round(table)


async def _chosen_on(table: Table[Photosynthesis], board: Turn) -> Wish | None:
    """Plays an action, or else gives the other thing that the player wants."""
    while isinstance(wish := await board, int):
        if moves := await Confirm(table, wish):
            table.play(*moves)
            return None
    return wish

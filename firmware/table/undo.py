"""Undo and redo, each of which says what it did. After an undo, X undoes again."""

from typing import Sequence

from core.game import NOBODY, Game
from core.moves import EnterLess, Finish, GoTo, MoveOf
from firmware.table.table import Restart, Table


def _deed(table: Table[Game], moves: Sequence[MoveOf[Game]], player: int) -> str:
    own = [move for move in moves if not isinstance(move, (GoTo, Finish))]
    move = moves[0] if isinstance(moves[0], EnterLess) else (own or moves)[-1]
    seat = getattr(move, "seat", player if own else NOBODY)
    return move.DEED + (f" ({table.ui.names[seat]})" if 0 <= seat < table.game.seats else "")


def undo(table: Table[Game]) -> bool:
    session, was_over = table.session, table.session.is_over()
    moves = session.undo()
    if not moves:
        table.ui.toast("Nothing to undo")
        return False
    unfiled = ". The game is out of History" if was_over and not session.is_over() else ""
    table.ui.toast("Undone: " + _deed(table, moves, table.game.player()) + unfiled)
    table.ui.undo_again = lambda: _undo_again(table)
    return True


async def _undo_again(table: Table[Game]) -> None:
    if undo(table):
        raise Restart
    table.ui.undo_again = lambda: _undo_again(table)


def redo(table: Table[Game]) -> bool:
    player = table.game.player()
    moves = table.session.redo()
    table.ui.toast("Redone: " + _deed(table, moves, player) if moves else "Nothing to redo")
    return bool(moves)

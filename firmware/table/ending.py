"""The ending: a game's own part, then its score sheet row by row, and then the winner."""

from core.game import Game
from core.options import FULL
from firmware.table.declaration import Declaration
from firmware.table.score_reveal import reveal
from firmware.table.table import Table
from firmware.table.winner import show_the_winner


async def show_the_ending(table: Table[Game], declared: Declaration[Game]) -> None:
    """Shows the parts of the ending in turn. Skipping one part skips the rest too."""
    if declared.ending and table.game.detail == FULL and not await declared.ending(table):
        return
    if table.game.is_summary() or await reveal(table.ui, table.session.standings()):
        await show_the_winner(table.context, table.session)

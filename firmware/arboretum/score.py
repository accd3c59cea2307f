"""The end of Arboretum: the tie-break, and the way to its explanation."""

from core.arboretum.moves import SetSpeciesCount
from core.arboretum.rules import Arboretum
from core.game import NOBODY
from firmware.arboretum.explanation import BestPaths
from firmware.table.table import Table
from firmware.table.tie_break import TieForm


def ask_for_species(table: Table[Arboretum], may_go_back: bool) -> TieForm:
    most = len(table.game.species)
    return TieForm(table, may_go_back, "Species planted", most, SetSpeciesCount)


async def show_paths(table: Table[Arboretum], seat: int = NOBODY) -> object:
    """Shows the best paths of one seat or, in the ending, of everyone."""
    view = BestPaths(table, seat)
    return await view if view.steps or seat != NOBODY else True

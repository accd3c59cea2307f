"""A turn of autumn, as far as the table follows it."""

from core.bosk.board import NO_WIND
from core.bosk.moves import Shed
from core.bosk.pieces import NO_TREE, SQUIRREL
from core.bosk.rules import Bosk
from core.game import NOBODY
from firmware.bosk.autumn_questions import TileChoice, ask_the_wind, ask_who_starts
from firmware.bosk.leaf_path import LeafPath, SheddingTree
from firmware.table.table import Table


async def take_a_turn(table: Table[Bosk]) -> None:
    game = table.game
    if game.player() == NOBODY:
        await ask_who_starts(table, may_go_back=False)
    elif game.wind == NO_WIND:
        await ask_the_wind(table, may_go_back=False)
    elif game.followed:
        await _shed_leaves(table)
    elif tile := await TileChoice(table, may_go_back=False):
        table.play(Shed(tile, NO_TREE))


async def _shed_leaves(table: Table[Bosk]) -> None:
    """Asks for a tree, a tile and a path. B goes back one of these."""
    game, trees = table.game, SheddingTree(table)
    while True:
        tree, tiles = await trees, TileChoice(table, may_go_back=True)
        while tile := await tiles:
            path = await LeafPath(table, tree, tile)
            if path is not None:
                stops_short = tile != SQUIRREL and game.onward(game.player(), tree, tile, path)
                if table.play(Shed(tile, tree, *path)) and stops_short:
                    table.ui.toast("More leaves could have fallen")
                return

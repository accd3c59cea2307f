"""A year of Bosk, season by season."""

from core.bosk.board import NO_WIND
from core.bosk.moves import Shed
from core.bosk.pieces import NO_TREE, SQUIRREL
from core.bosk.rules import AUTUMN, LEAVES_DOWN, SPRING, SUMMER, TO_WINTER, WINTER, Bosk
from core.game import NOBODY
from core.moves import GoTo
from firmware.areas import Area
from firmware.bosk.autumn import TileChoice, ask_the_wind, ask_who_starts
from firmware.bosk.leaves import LeafPath, SheddingTree
from firmware.bosk.maps import paint_the_map
from firmware.bosk.summer import Summer
from firmware.bosk.winter import Counts, Tops
from firmware.table.table import Table


async def play(table: Table[Bosk]) -> None:
    game = table.game
    if game.phase() == SPRING:
        await _spring(table)
    if game.phase() == SUMMER:
        await Summer(table, onward=game.steps()[game.step_after_summer()])
        table.play(GoTo(game.step_after_summer()))
    while game.phase() == AUTUMN:
        await _autumn(table)
    while game.phase() == LEAVES_DOWN:
        await _leaves_down(table)
    if game.phase() == WINTER:
        await Counts(table).until_done()


async def _spring(table: Table[Bosk]) -> None:
    with Area():
        from firmware.bosk.spring import Spring

        park = Spring(table)
        while table.game.phase() == SPRING:
            park.hand_to(table.game.player())
            table.play(await park)


async def _autumn(table: Table[Bosk]) -> None:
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
    """A tree, a tile and a path. B goes back one of these."""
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


async def _leaves_down(table: Table[Bosk]) -> None:
    if await Tops(table, leads_on=True) == "paint":
        await paint_the_map(table)
    else:
        table.play(GoTo(TO_WINTER))

"""A year of Bosk, season by season."""

from core.bosk import consequences
from core.bosk.rules import AUTUMN, LEAVES_DOWN, SPRING, SUMMER, TO_WINTER, WINTER, Bosk
from core.moves import GoTo
from firmware.areas import Area, load
from firmware.bosk.terrain import Terrain
from firmware.bosk.ways import paint, show_summer, turn_the_picture
from firmware.table.table import Restart, Table


async def play(table: Table[Bosk]) -> None:
    game = table.game
    with Area():
        load("firmware.bosk.park_view")  # once, or two copies meet at each change of season
        if game.has_a_map() and not (
            table.session.timeline.log or table.shared(Terrain).is_lined_up
        ):
            await turn_the_picture(table, may_go_back=False)
        if game.phase() == SPRING:
            await _spring(table)
        if game.phase() == SUMMER:
            await show_summer(table, onward=game.steps()[game.step_after_summer()])
            table.play(GoTo(game.step_after_summer()))
        if game.phase() == AUTUMN:
            await _autumn(table)
        while game.phase() == LEAVES_DOWN:
            await _leaves_down(table)
        if game.phase() == WINTER:
            await _winter(table)


async def _spring(table: Table[Bosk]) -> None:
    with Area():
        from firmware.bosk.spring import Spring

        park = Spring(table)
        while table.game.phase() == SPRING:
            park.hand_to(table.game.player())
            tree, cleared = await park, consequences.of_trees(table.game)
            if table.play(*cleared + [tree]) and cleared:
                table.ui.toast("Summer's corrections are cleared")


async def _autumn(table: Table[Bosk]) -> None:
    with Area():
        from firmware.bosk.autumn import take_a_turn

        while table.game.phase() == AUTUMN:
            try:
                await take_a_turn(table)
            except Restart:
                pass  # within the area, so that an undo need not import it again


async def _leaves_down(table: Table[Bosk]) -> None:
    with Area():
        from firmware.bosk.winter import TopLeaves

        wish = await TopLeaves(table, leads_on=True)
    if wish == "paint":
        await paint(table)
    else:
        table.play(GoTo(TO_WINTER))


async def _winter(table: Table[Bosk]) -> None:
    with Area():
        from firmware.bosk.winter import Counts

        await Counts(table).until_done()

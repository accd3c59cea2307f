"""The items of Bosk in the game menu."""

from core.bosk.rules import SPRING, SUMMER_ROW, TO_WINTER, Bosk
from core.moves import GoTo
from firmware.areas import Area
from firmware.bosk.ways import paint, show_summer, turn_the_picture
from firmware.table.table import Restart, Table
from firmware.ui.menu import Item, call


def items(table: Table[Bosk]) -> list[Item]:
    use = "winter counts itself" if table.game.followed else "it lies under the trees"
    found = [
        Item("Correct something", call(table.step_out, _correct), note="The table is always right"),
        Item("Turn the picture", call(_turn_the_picture, table), note="To match it from your seat"),
        Item("Summer's trails", call(show_summer, table)),
        Item("Paint the map", call(table.step_out, paint), note="Once, and " + use),
    ]
    if table.game.in_autumn():
        found.append(Item("Skip to winter", call(table.play_and_return, GoTo(TO_WINTER))))
    if table.game.phase() == SPRING:
        points = call(table.step_out, _summer_as_points)
        found.append(Item("Summer as points", points, note="No trees; then winter's counts"))
    return found


async def _summer_as_points(table: Table[Bosk]) -> None:
    with Area():
        from firmware.table.sheet_entry import SheetForm

        await SheetForm(table, [SUMMER_ROW], GoTo(TO_WINTER))


async def _correct(table: Table[Bosk]) -> None:
    with Area():
        from firmware.bosk.corrections import Corrections

        await Corrections(table)


async def _turn_the_picture(table: Table[Bosk]) -> None:
    if await turn_the_picture(table, may_go_back=True):
        raise Restart

"""The items of Bosk in the game menu."""

from core.bosk.rules import TO_WINTER, Bosk
from core.moves import GoTo
from firmware.areas import Area
from firmware.bosk.maps import paint_the_map
from firmware.bosk.painter import Park
from firmware.bosk.summer import Summer
from firmware.table.table import Restart, Table
from firmware.ui.menu import Item, call


def items(table: Table[Bosk]) -> list[Item]:
    found = [
        Item("Correct something", call(_correct, table), note="The table is always right"),
        Item("Turn the picture", call(_turn_the_picture, table), note="To match it from your seat"),
        Item("Summer's trails", call(Summer, table)),
    ]
    if table.game.followed:
        note = "Once, and winter counts itself"
        found.append(Item("Paint the map", call(_paint, table), note=note))
    if table.game.in_autumn():
        found.append(Item("Skip to winter", call(table.play_and_return, GoTo(TO_WINTER))))
    return found


async def _correct(table: Table[Bosk]) -> None:
    with Area():
        from firmware.bosk.corrections import Corrections

        await Corrections(table)


async def _paint(table: Table[Bosk]) -> None:
    await paint_the_map(table)
    raise Restart


async def _turn_the_picture(table: Table[Bosk]) -> None:
    turn = await TurnPicture(table)
    if turn is not None:
        table.settings.update(table.game.NAME, {"turn": turn})
        raise Restart


class TurnPicture(Park):
    """Gives so many quarter turns."""

    answer: int | None
    title = "Turn the picture"
    stops = 4
    hints = ("OK", "Back", "")

    def draw(self) -> None:
        self.cursor = self.turn
        self.draw_ground()
        self.draw_pieces()
        self.draw_points(self.game.summer())

    def status(self) -> str:
        return "◀▶ The first tree has a pale edge"

    def moved_from(self, old: int) -> None:
        self.turn = self.cursor
        self.ui.redraw()

    def on_a(self) -> None:
        self.give(self.turn)

"""The screens that match the picture to the table's board, and the map to the trees."""

from core.bosk import consequences
from core.bosk.moves import TurnMap
from core.bosk.regions import UNPAINTED
from core.bosk.rules import Bosk
from firmware.bosk.park_view import ROTATION, ParkView
from firmware.bosk.terrain import Terrain
from firmware.table.table import Table
from firmware.ui.view import STEPS, direction


async def turn_the_picture(table: Table[Bosk], may_go_back: bool) -> bool:
    turn = await TurnPicture(table, may_go_back)
    if turn is not None:
        table.settings.set(ROTATION.to(turn))
        table.shared(Terrain).is_lined_up = True
    return turn is not None


class TurnPicture(ParkView):
    """Gives the number of quarter turns that the table chooses."""

    answer: int | None
    title = "Turn the picture"
    stops = 4
    tap = STEPS
    painted = True

    def __init__(self, table: Table[Bosk], may_go_back: bool) -> None:
        super().__init__(table)
        self.hints = ("OK", "Back" if may_go_back else "", "")

    def draw(self) -> None:
        self.cursor = self.turn
        self.draw_ground()
        self.draw_pieces()
        self.draw_summer()

    def status(self) -> str:
        if self.game.trees:
            return "◀▶ The first tree has a pale edge"
        return "◀▶ Turn it to match your board"

    def moved_from(self, old: int) -> None:
        self.turn = self.cursor
        self.ui.redraw()

    def on_a(self) -> None:
        self.give(self.turn)


class TurnTheMap(ParkView):
    """Turns only the map, for trees that were entered from another side than the map was."""

    title = "Turn the map"
    hints = ("", "Done", "")
    tap = STEPS
    painted = True

    def draw(self) -> None:
        self.draw_ground()
        self.draw_pieces(True)

    def status(self) -> str:
        return "◀▶ Only the colours turn"

    def move(self, key: int) -> None:
        cleared = consequences.of_regions(self.game, range(UNPAINTED))
        self.table.play(*cleared + [TurnMap(direction(key) % 4)])
        self.ui.redraw()

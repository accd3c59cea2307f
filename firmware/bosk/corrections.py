"""What can be overruled or corrected in Bosk. Each correction can be undone."""

from core.bosk.board import NO_WIND
from core.bosk.moves import Lift, SetPile, SetSummer
from core.bosk.pieces import SQUIRREL_PILE
from core.bosk.regions import REGIONS
from core.bosk.rules import TO_WINTER, Bosk
from firmware.bosk.autumn import ask_the_wind, ask_who_starts
from firmware.bosk.painter import SquareChoice, TreeChoice
from firmware.bosk.winter import Counts
from firmware.table.table import Restart, Table
from firmware.ui.form import AskNumbers, ask_number
from firmware.ui.menu import Item, Menu, call
from firmware.ui.paint import sentence

_TALLEST_PILE = 9
_MOST_IN_SUMMER = 99


class Corrections(Menu):
    title = "Correct"

    def __init__(self, table: Table[Bosk]) -> None:
        super().__init__(table.ui)
        self._table = table

    def build(self) -> list[Item]:
        table, game, items = self._table, self._table.game, []
        if game.standing() and not game.ended:
            note = "Take it back, and plant it again"
            items.append(Item("Move a tree", call(_lift, table), note=note))
        note = "In place of those worked out"
        items.append(Item("Summer points", call(_summer, table), note=note))
        if game.in_autumn():
            items.append(Item("The wind", call(_wind, table)))
            if not game.round_has_begun():
                items.append(Item("Who starts", call(_starter, table)))
        if game.followed and game.wind != NO_WIND:
            items.append(Item("A pile of leaves", call(_pile, table)))
        if game.step == TO_WINTER or game.finished():
            items.append(Item("A region's counts", call(_region, table)))
        return items


async def _lift(table: Table[Bosk]) -> None:
    spot = await LiftTree(table)
    if spot is not None:
        await table.play_and_return(Lift(spot))


async def _summer(table: Table[Bosk]) -> None:
    before = table.game.summer()
    form = AskNumbers(table.ui, "Summer points", table.ui.names, before[:], _MOST_IN_SUMMER)
    form.by_seat = True
    if await form and form.values != before:
        changed = [(seat, new) for seat, new in enumerate(form.values) if new != before[seat]]
        await table.play_and_return(*[SetSummer(seat, new) for seat, new in changed])


async def _wind(table: Table[Bosk]) -> None:
    if await ask_the_wind(table, may_go_back=True):
        raise Restart


async def _starter(table: Table[Bosk]) -> None:
    if await ask_who_starts(table, may_go_back=True):
        raise Restart


async def _region(table: Table[Bosk]) -> None:
    regions = Menu(table.ui, "Which region?", [Item(sentence(name)) for name in REGIONS])
    while (region := await regions) is not None:
        if await Counts(table, region):
            raise Restart


async def _pile(table: Table[Bosk]) -> None:
    squares = PileChoice(table)
    while (square := await squares) is not None:
        items = [Item("No leaves", call(table.play_and_return, SetPile(square, 0, 0)))]
        for seat in range(table.game.seats):
            squirrel = call(table.play_and_return, SetPile(square, seat, SQUIRREL_PILE))
            items.append(Item("Leaf on top", call(_leaves, table, square, seat), seat=seat))
            items.append(Item("Squirrel", squirrel, seat=seat))
        await Menu(table.ui, "What is there?", items)


async def _leaves(table: Table[Bosk], square: int, seat: int) -> None:
    now = min(max(table.game.piles.heights[square], 1), _TALLEST_PILE)
    height = await ask_number(table.ui, "In the pile", "Leaves", now, _TALLEST_PILE)
    if height is not None:
        await table.play_and_return(SetPile(square, seat, height))


class LiftTree(TreeChoice):
    title = "Which tree?"
    hints = ("Take back", "Back", "")

    def draw(self) -> None:
        self.draw_ground()
        self.draw_pieces()
        self.draw_points(self.game.summer())
        self.spots = bytes(sorted(self.trees))
        self.settle(self.cursor)
        self.draw_spot(self.cursor, True)


class PileChoice(SquareChoice):
    """Gives a square."""

    answer: int | None
    title = "Which square?"
    hints = ("Change", "Back", "")

    def draw(self) -> None:
        self.offer_all()
        self.draw_ground()
        self.draw_pieces()
        self.draw_spot(self.cursor, True)

    def status(self) -> str:
        return self.describe(self.square())

    def on_a(self) -> None:
        self.give(self.square())

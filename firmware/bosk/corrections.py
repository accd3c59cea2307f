"""What can be overruled or corrected in Bosk. Each correction can be undone."""

from core.bosk import consequences
from core.bosk.board import NO_WIND
from core.bosk.moves import ClearCounts, ClearSummer, Lift, SetPile, SetSummer
from core.bosk.pieces import SQUIRREL_PILE
from core.bosk.regions import REGIONS
from core.bosk.rules import MOST_IN_SUMMER, TO_WINTER, Bosk
from core.game import BLANK
from core.moves import MoveOf
from firmware.bosk.autumn_questions import ask_the_wind, ask_who_starts
from firmware.bosk.park_view import SquareChoice, TreeChoice
from firmware.bosk.rotation import TurnTheMap
from firmware.bosk.winter import Counts
from firmware.table.table import Restart, Table
from firmware.ui.draw import sentence
from firmware.ui.form import AskNumbers, ask_number
from firmware.ui.menu import Item, Menu, call

_TALLEST_PILE = 9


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
        if max(game.summer_corrections) != BLANK:
            note = "The trees give " + ", ".join([str(n) for n in game.summer_by_the_trees()])
            items.append(
                Item("Clear summer's *", call(table.play_and_return, ClearSummer()), note=note)
            )
        if game.in_autumn():
            items.append(Item("The wind", call(_wind, table)))
            if not game.round_has_begun():
                items.append(Item("Who starts", call(_starter, table)))
        if game.followed and game.wind != NO_WIND:
            items.append(Item("A pile of leaves", call(_pile, table)))
        if game.step == TO_WINTER or game.finished():
            items.append(Item("A region's counts", call(_region, table)))
        for region, name in enumerate(REGIONS):
            if game.is_corrected(region):
                clear = call(table.play_and_return, ClearCounts(region))
                items.append(Item(f"Clear {name}'s *", clear, note="The leaves count again"))
        if game.has_a_map():
            items.append(Item("Turn the map", call(_map, table), note="Under the trees and leaves"))
        return items


async def _enter(table: Table[Bosk], cleared: list[MoveOf[Bosk]], move: MoveOf[Bosk]) -> None:
    """Plays a correction, along with the moves that clear the earlier ones that it outdates."""
    if table.play(*cleared + [move]):
        if cleared:
            table.ui.toast("The earlier correction is cleared")
        raise Restart


async def _map(table: Table[Bosk]) -> None:
    await TurnTheMap(table)
    raise Restart


async def _set_pile(table: Table[Bosk], square: int, seat: int, height: int) -> None:
    cleared = consequences.of_regions(table.game, [table.game.map[square]])
    await _enter(table, cleared, SetPile(square, seat, height))


async def _lift(table: Table[Bosk]) -> None:
    spot = await LiftTree(table)
    if spot is not None:
        await _enter(table, consequences.of_trees(table.game), Lift(spot))


async def _summer(table: Table[Bosk]) -> None:
    before = table.game.summer()
    form = AskNumbers(table.ui, "Summer points", table.ui.names, before[:], MOST_IN_SUMMER)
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
        items = [Item("No leaves", call(_set_pile, table, square, 0, 0))]
        for seat in range(table.game.seats):
            squirrel = call(_set_pile, table, square, seat, SQUIRREL_PILE)
            items.append(Item("Leaf on top", call(_leaves, table, square, seat), seat=seat))
            items.append(Item("Squirrel", squirrel, seat=seat))
        await Menu(table.ui, "What is there?", items)


async def _leaves(table: Table[Bosk], square: int, seat: int) -> None:
    now = min(max(table.game.piles.heights[square], 1), _TALLEST_PILE)
    height = await ask_number(table.ui, "In the pile", "Leaves", now, _TALLEST_PILE)
    if height is not None:
        await _set_pile(table, square, seat, height)


class LiftTree(TreeChoice):
    title = "Which tree?"
    hints = ("Take back", "Back", "")

    def draw(self) -> None:
        self.draw_ground()
        self.draw_ruler()
        self.draw_pieces()
        self.draw_summer()
        self.spots = bytes(sorted(self.trees))
        self.move_near(self.cursor)
        self.draw_spot(self.cursor, True)


class PileChoice(SquareChoice):
    """Gives the square whose pile is to be corrected."""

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

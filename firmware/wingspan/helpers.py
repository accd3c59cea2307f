"""Two ways to arrive at a cell of the sheet: adding up birds, and naming bonus cards."""

from typing import Sequence

from core.wingspan import bonus
from core.wingspan.moves import DropCard, SetCard, SetCell
from core.wingspan.rules import BIRDS, Wingspan
from firmware.table.table import Table
from firmware.ui.form import AskNumbers
from firmware.ui.menu import Item, Menu, call
from firmware.ui.ui import Ui

_USUAL_BIRD = 4
_MOST = 99


async def add_up_birds(table: Table[Wingspan], seat: int, total: int) -> int:
    """Adds each bird to a total, which is saved as it grows."""
    birds = 0
    while await (form := NextBird(table.ui, seat, birds, total)):
        if table.play(SetCell(BIRDS, seat, total + form.cursor)):
            birds, total = birds + 1, total + form.cursor
    return total


class NextBird(AskNumbers):
    hints = ("Add", "Done", "")

    def __init__(self, ui: Ui, seat: int, birds: int, total: int) -> None:
        labels = [f"Bird {birds + 1}", "Birds so far"]
        super().__init__(ui, ui.names[seat], labels, [_USUAL_BIRD, total], _MOST, 5)
        self.seat = seat

    def on_a(self) -> None:
        self.give(True)


class BonusCards(Menu):
    corner = "Bonus cards"
    hints = ("Choose", "Done", "Drop")

    def __init__(self, table: Table[Wingspan], seat: int) -> None:
        super().__init__(table.ui, table.ui.names[seat])
        self._table, self.seat = table, seat

    def build(self) -> list[Item]:
        items = [Item("Add a card", self._add)]
        for held in self._table.game.cards[self.seat]:
            recount = call(self._count, held.card, held.counts)
            items.append(Item(bonus.card_name(held.card), recount, str(held.points())))
        return items

    async def _add(self) -> None:
        cards = sorted(bonus.cards_in(self._table.game.sets), key=bonus.card_name)
        place = await Menu(self.ui, "Which card?", [Item(bonus.card_name(card)) for card in cards])
        if place is not None:
            await self._count(cards[place], ())

    async def _count(self, card: int, counts: Sequence[int]) -> None:
        labels = [f"How many {bonus.unit_of(card)}s"]
        if bonus.by_column(card):
            labels = [f"Column {column + 1}" for column in range(bonus.COLUMNS)]
        values = list(counts) + [0] * (len(labels) - len(counts))
        if await AskNumbers(self.ui, bonus.card_name(card), labels, values, _MOST, 5):
            self._table.play(SetCard(self.seat, card, *values))

    def on_x(self) -> None:
        if self.cursor:
            held = self._table.game.cards[self.seat][self.cursor - 1]
            self._table.play(DropCard(self.seat, held.card))
            self.ui.redraw()

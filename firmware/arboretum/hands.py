"""Entering a hand, and changing one."""

from core.arboretum.cards import HAND
from core.arboretum.moves import Hold, Remove
from core.arboretum.rules import Arboretum
from firmware.arboretum import look
from firmware.arboretum.picker import PickOne
from firmware.table.table import Table
from firmware.ui.menu import Item, Menu, call


class HandEntry(PickOne):
    """Gives None for the next player."""

    hints = ("Add", "Edit", "Next")

    def draw_side(self) -> None:
        self.corner = f"Hand: {len(self.game.hands[self.seat])} of {HAND}"
        self.draw_cards(self.game.hands[self.seat])

    def on_b(self) -> None:
        self.ui.open(call(Hand, self.table, self.seat))

    def on_x(self) -> None:
        self.give(None)


class Hand(Menu):
    corner = "Hand"
    hints = ("Change", "Back", "Drop")

    def __init__(self, table: Table[Arboretum], seat: int) -> None:
        super().__init__(table.ui, table.ui.names[seat])
        self._table, self.seat = table, seat

    def build(self) -> list[Item]:
        hand = self._table.game.hands[self.seat]
        items = [Item(look.long_name(card), call(self._pick, Remove(card))) for card in hand]
        return items + ([Item("Add a card", self._pick)] if len(hand) < HAND else [])

    async def _pick(self, *replaced: Remove) -> None:
        card = await PickOne(self._table, self.seat, "Hand")
        if card is not None:
            self._table.play(*replaced + (Hold(self.seat, card),))

    def on_x(self) -> None:
        hand = self._table.game.hands[self.seat]
        if self.cursor < len(hand):
            self._table.play(Remove(hand[self.cursor]))
            self.ui.redraw()

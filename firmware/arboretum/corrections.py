"""The menu of Arboretum's corrections."""

from core.arboretum.moves import SwapSpecies
from core.arboretum.rules import HANDS, PATHS, Arboretum
from core.game import NOBODY
from firmware.arboretum import card_style
from firmware.arboretum.card_changes import AnyCard, change, change_a_card
from firmware.arboretum.card_entry import correct
from firmware.table.table import Table
from firmware.ui.menu import Item, Menu, call


class Corrections(Menu):
    title = "Correct"

    def __init__(self, table: Table[Arboretum]) -> None:
        super().__init__(table.ui)
        self._table = table

    def build(self) -> list[Item]:
        table, game = self._table, self._table.game
        none = "" if game.seen_species() else "no card is entered yet"
        items = [
            Item("Find a card", self._find, note="And change it, or swap it", reason=none),
            Item("A whole species", self._species, note="If it was taken for another", reason=none),
        ]
        for seat in range(game.seats):
            route = game.route_of(seat, game.route())
            label, name = "Paths" if route == PATHS else "Arboretum", game.names[seat]
            items.append(Item("Hand", call(correct, table, HANDS, seat), name, seat=seat))
            items.append(Item(label, call(correct, table, route, seat), name, seat=seat))
        return items

    async def _find(self) -> None:
        table = self._table
        while (card := await AnyCard(table, NOBODY, "Which card?")) is not None:
            phase, seat = table.game.place_of(card)
            if phase == PATHS:
                await correct(table, PATHS, seat)
            elif phase:
                await change_a_card(table, card)
            else:
                self.ui.toast("Nobody has entered that card")

    async def _species(self) -> None:
        seen = self._table.game.seen_species()
        place = await Menu(
            self.ui, "Which is wrong?", [Item(card_style.NAMES[each]) for each in seen]
        )
        if place is None:
            return
        others = [each for each in range(len(card_style.NAMES)) if each != seen[place]]
        items = [
            Item(card_style.NAMES[s], note="The two change places" * (s in seen)) for s in others
        ]
        other = await Menu(self.ui, "It should be", items)
        if other is not None and change(self._table, SwapSpecies(seen[place], others[other])):
            self.ui.toast(
                f"{card_style.NAMES[seen[place]]} is now {card_style.NAMES[others[other]]}"
            )

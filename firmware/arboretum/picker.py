"""Picks a card from a grid of species and values. Cards that are entered already are skipped."""

from typing import Sequence

from core.arboretum.cards import VALUES, card, species_of
from core.arboretum.rules import Arboretum
from firmware.arboretum import look
from firmware.table.table import Table
from firmware.ui.grid import Grid
from firmware.ui.ui import Surface
from firmware.ui.view import BOTTOM, TOP
from hal.palette import CREAM, MOSS, NIGHT, PINE

SIDE = 188  # where the space beside the grid starts
_LEFT, _WIDE = 31, 19
_TAKEN, _FREE, _SELECTED, _UNDRAWN = range(4)


class CardGrid(Surface):
    """Every picker's grid, so that taking a card redraws little and the cursor stays near it."""

    def __init__(self, table: Table[Arboretum]) -> None:
        self.last_picked = 0
        self.spots = bytearray(card(max(table.game.species), VALUES) + 1)  # by card
        for row, species in enumerate(table.game.species):
            for column in range(VALUES):
                self.spots[card(species, column + 1)] = row << 4 | column
        self.forget()

    def forget(self) -> None:
        self.looks = bytearray(bytes((_UNDRAWN,)) * (max(self.spots) + 1))


class Picker(Grid):
    def __init__(self, table: Table[Arboretum], seat: int, corner: str = "") -> None:
        super().__init__(table.ui)
        self.table, self.game, self.seat = table, table.game, seat
        self.title, self.corner = self.ui.names[seat], corner
        self._high = min((BOTTOM - TOP - 2) // len(self.game.species), 28)
        self.surface = self.grid = table.shared(CardGrid)
        self.cursor = self.grid.last_picked

    def free_cards(self) -> list[int]:
        return self.game.free_cards()

    def card(self) -> int:
        return card(self.game.species[self.cursor >> 4], (self.cursor & 15) + 1)

    def pick(self) -> int:
        self.grid.last_picked = self.cursor
        return self.card()

    def draw(self) -> None:
        spots, looks = self.grid.spots, self.grid.looks
        self.spots = bytes([spots[card] for card in self.free_cards()])
        self.settle(self.cursor)
        wanted = bytearray(len(looks))
        for spot in self.spots:
            wanted[spot] = _SELECTED if spot == self.cursor else _FREE
        for row, species in enumerate(self.game.species):
            if looks[row << 4] == _UNDRAWN:
                look.tag(self.screen, species, 2, TOP + 2 + row * self._high, 27, self._high - 1)
            for spot in range(row << 4, (row << 4) + VALUES):
                if wanted[spot] != looks[spot]:
                    self._draw_cell(spot, wanted[spot])
        self.screen.fill(SIDE - 2, TOP, 242 - SIDE, BOTTOM - TOP, NIGHT)
        self.draw_side()

    def draw_spot(self, spot: int, selected: bool) -> None:
        self._draw_cell(spot, _SELECTED if selected else _FREE)

    def _draw_cell(self, spot: int, state: int) -> None:
        was, self.grid.looks[spot] = self.grid.looks[spot], state
        x, y, high = _LEFT + (spot & 15) * _WIDE, TOP + 2 + (spot >> 4) * self._high, self._high - 1
        if state == _TAKEN:
            if was != _UNDRAWN:
                self.screen.fill(x, y, _WIDE - 1, high, NIGHT)
            self.screen.fill(x + 8, y + high // 2, 2, 2, MOSS)
            return
        ground, ink = (CREAM, PINE) if state == _SELECTED else (PINE, CREAM)
        self.screen.fill(x, y, _WIDE - 1, high, ground)
        self.screen.text(look.DIGITS[spot & 15], x + 5, y + (high - 20) // 2, ink)

    def draw_side(self) -> None:
        pass

    def draw_cards(self, cards: Sequence[int]) -> None:
        for index, each in enumerate(cards):
            digit = " " + look.digit(each)
            look.tag(self.screen, species_of(each), SIDE + 4, TOP + 2 + 21 * index, 44, 20, digit)

    def status(self) -> str:
        return look.long_name(self.card()) if self.spots else "No card is left to pick"


class PickOne(Picker):
    answer: int | None
    hints = ("Pick", "Cancel", "")

    def on_a(self) -> None:
        if self.spots:
            self.give(self.pick())

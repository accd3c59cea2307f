"""Picks a card from a grid of species and values. Cards that are entered already are skipped."""

from core.arboretum.cards import VALUES, card, species_of
from core.arboretum.rules import Arboretum
from firmware.arboretum import look
from firmware.ui.grid import Grid
from firmware.ui.view import BOTTOM, TOP
from hal.palette import CREAM, MOSS, NIGHT, PINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from firmware.table.session import Session

SIDE = 188  # where the space beside the grid starts
_LEFT, _WIDE = 31, 19


class Picker(Grid):
    """Successive pickers share the grid, so that taking a card redraws little."""

    def __init__(self, session: "Session", seat: int) -> None:
        super().__init__(session.app)
        self.session, self.seat = session, seat
        self.game: Arboretum = session.game
        self.title = self.app.names[seat]
        self._high = min((BOTTOM - TOP - 2) // len(self.game.species), 28)
        self.surface = self.app.surface(_Drawn) or _Drawn()
        self.cursor = session.kept.get("card", 0)

    def free_cards(self) -> list[int]:
        return self.game.free_cards()

    def card(self) -> int:
        return card(self.game.species[self.cursor >> 4], (self.cursor & 15) + 1)

    def spot_of(self, card: int) -> int:
        return self.game.species.index(species_of(card)) << 4 | card & 7

    def draw(self) -> None:
        rows = {species: row << 4 for row, species in enumerate(self.game.species)}
        self.spots = bytes([rows[card >> 3] | card & 7 for card in self.free_cards()])
        self.settle(self.cursor)
        looks = self.surface.looks
        wanted = bytearray(len(looks))
        for spot in self.spots:
            wanted[spot] = 2 if spot == self.cursor else 1
        for row, species in enumerate(self.game.species):
            if looks[row << 4] == _UNDRAWN:
                look.tag(self.screen, species, 2, TOP + 2 + row * self._high, 27, self._high - 1)
            for spot in range(row << 4, (row << 4) + VALUES):
                if wanted[spot] != looks[spot]:
                    self._draw_cell(spot, wanted[spot])
        self.screen.fill(SIDE - 2, TOP, 242 - SIDE, BOTTOM - TOP, NIGHT)
        self.draw_side()

    def draw_spot(self, spot: int, selected: bool) -> None:
        self._draw_cell(spot, 2 if selected else 1)

    def _draw_cell(self, spot: int, state: int) -> None:
        """0 is taken, 1 free, and 2 selected."""
        was, self.surface.looks[spot] = self.surface.looks[spot], state
        x, y, high = _LEFT + (spot & 15) * _WIDE, TOP + 2 + (spot >> 4) * self._high, self._high - 1
        if state or was != _UNDRAWN:
            self.screen.fill(
                x, y, _WIDE - 1, high, CREAM if state == 2 else PINE if state else NIGHT
            )
        if state:
            ink = PINE if state == 2 else CREAM
            self.screen.text(look.DIGITS[spot & 15], x + 5, y + (high - 20) // 2, ink)
        else:
            self.screen.fill(x + 8, y + high // 2, 2, 2, MOSS)

    def draw_side(self) -> None:
        pass

    def draw_cards(self, cards: "Sequence[int]") -> None:
        for index, each in enumerate(cards):
            digit = " " + look.DIGITS[each & 7]
            look.tag(self.screen, species_of(each), SIDE + 4, TOP + 2 + 21 * index, 44, 20, digit)

    def status(self) -> str:
        return look.long_name(self.card()) if self.spots else "No card is left to pick"

    def on_a(self) -> None:
        if self.spots:
            self.session.kept["card"] = self.cursor
            self.take(self.card())

    def take(self, card: int) -> None:
        raise NotImplementedError


_UNDRAWN = 255


class _Drawn:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.looks = bytearray(bytes((_UNDRAWN,)) * 160)


class PickOne(Picker):
    hints = ("Pick", "Cancel", "")

    def __init__(
        self, session: "Session", seat: int, corner: str, then: "Callable[[int], object]"
    ) -> None:
        super().__init__(session, seat)
        self.corner, self._then = corner, then

    def take(self, card: int) -> None:
        self.app.pop()
        self._then(card)

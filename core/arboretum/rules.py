"""The end of a game of Arboretum: who holds what, who planted what, and who scores it."""

from ..game import Game, Illegal, refuse
from . import paths
from .cards import (
    EDITIONS,
    HAND,
    LARGEST_ARBORETUM,
    SPECIES,
    SPECIES_IN_PLAY,
    VALUES,
    card,
    card_name,
    species_of,
    value_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Options, Parts
    from .paths import Path

HOLD, LAY, REMOVE, TYPE_PATH, CLEAR_PATH, SET_SPECIES_COUNT = range(6)
# Stages. A seat is added to all but RIGHTS.
HANDS, RIGHTS, ARBORETUMS, TYPED_PATHS = 0, 4, 8, 12


class Arboretum(Game):
    NAME = "arboretum"
    DEFAULTS = {"edition": "renegade", "species": None, "always_double": False, "one_steals": False}
    VERBS = ("hold", "lay", "remove", "type_path", "clear_path", "set_species_count")
    STATE = ("hands", "planted", "spots", "typed", "species_counts")
    TIE_BREAK = "species"

    def __init__(self, names: list[str], options: "Options") -> None:
        super().__init__(names, options)
        edition = EDITIONS[self.options["edition"]]
        self.species: list[int] = list(
            self.options["species"] or edition[: SPECIES_IN_PLAY[self.seats]]
        )
        self.doubles_from = 2 if self.options["always_double"] else paths.DOUBLES_FROM
        self.hands: list[tuple[int, ...]] = [()] * self.seats
        self.planted: list[tuple[int, ...]] = [()] * self.seats
        self.spots: list[tuple[int, ...]] = [()] * self.seats  # where each planted card lies
        self.typed: list[tuple[Path, ...]] = [()] * self.seats  # the quick route's paths
        self.species_counts = [-1] * self.seats  # asked for on a tie, without an arboretum
        self._searched: list[tuple[object, dict[int, Path]]] = [(None, {})] * self.seats

    def layout(self, seat: int) -> dict[int, int]:
        return dict(zip(self.spots[seat], self.planted[seat]))

    def free_cards(self, sharing: int = -1) -> list[int]:
        """Those not entered yet. The typed paths of seat `sharing` may use a card again."""
        taken = bytearray(len(SPECIES) * VALUES)
        for seat in range(self.seats):
            typed = () if seat == sharing else self.typed[seat]
            for cards in (self.hands[seat], self.planted[seat]) + typed:
                for each in cards:
                    taken[each] = 1
        firsts = [card(species, 1) for species in self.species]
        return [
            each for first in firsts for each in range(first, first + VALUES) if not taken[each]
        ]

    def is_full(self, seat: int) -> bool:
        return len(self.planted[seat]) >= LARGEST_ARBORETUM[self.seats]

    def hold(self, seat: int, card: int) -> None:
        self._check_new(card)
        if len(self.hands[seat]) >= HAND:
            raise Illegal(f"a hand holds {HAND} cards")
        self.hands[seat] += (card,)

    def lay(self, seat: int, spot: int, card: int) -> None:
        self._check_new(card)
        if self.typed[seat]:
            raise Illegal("paths are typed for this player")
        if self.is_full(seat):
            raise Illegal(f"an arboretum has {LARGEST_ARBORETUM[self.seats]} cards at most")
        if spot in self.spots[seat]:
            raise Illegal("a card lies there")
        self.planted[seat] += (card,)
        self.spots[seat] += (spot,)

    def remove(self, card: int) -> None:
        for seat in range(self.seats):
            if card in self.hands[seat]:
                self.hands[seat] = _without(self.hands[seat], self.hands[seat].index(card))
            elif card in self.planted[seat]:
                index = self.planted[seat].index(card)
                self.planted[seat] = _without(self.planted[seat], index)
                self.spots[seat] = _without(self.spots[seat], index)

    def type_path(self, seat: int, *path: int) -> None:
        refuse(paths.why_not_path(path))
        if self.planted[seat]:
            raise Illegal("an arboretum is entered for this player")
        for each in path:
            self._check_new(each, seat)
        self.clear_path(seat, species_of(path[0]))
        self.typed[seat] += (path,)

    def clear_path(self, seat: int, species: int) -> None:
        self.typed[seat] = tuple(p for p in self.typed[seat] if species_of(p[0]) != species)

    def set_species_count(self, seat: int, count: int) -> None:
        self.species_counts[seat] = count

    def _check_new(self, card: int, sharing: int = -1) -> None:
        if species_of(card) not in self.species:
            raise Illegal(f"{SPECIES[species_of(card)]} is not in this game")
        for seat in range(self.seats):
            typed = seat != sharing and self.typed[seat]
            if (
                card in self.hands[seat]
                or card in self.planted[seat]
                or (typed and any(card in path for path in typed))
            ):
                raise Illegal(f"{card_name(card)} appears twice")

    def holder(self, card: int) -> int:
        for seat in range(self.seats):
            if card in self.hands[seat]:
                return seat
        return -1

    def cancelled_eight(self, species: int) -> int:
        """The seat whose 8 an opponent's 1 cancels, or -1."""
        eight = self.holder(card(species, VALUES))
        return eight if eight >= 0 and self.holder(card(species, 1)) not in (-1, eight) else -1

    def sums(self, species: int) -> list[int]:
        sums = [0] * self.seats
        for seat in range(self.seats):
            for held in self.hands[seat]:
                if held >> 3 == species:
                    sums[seat] += value_of(held)
        cancelled = self.cancelled_eight(species)
        if cancelled >= 0:
            sums[cancelled] -= VALUES
        return sums

    def rights(self, species: int) -> list[int]:
        """The seats that may score a species."""
        if self.options["one_steals"] and self.cancelled_eight(species) >= 0:
            return [self.holder(card(species, 1))]
        sums = self.sums(species)
        highest = max(sums)
        return [seat for seat in range(self.seats) if sums[seat] == highest]

    def best_paths(self, seat: int) -> "dict[int, Path]":
        """By species, with or without the right to score it."""
        if self.typed[seat]:
            return {species_of(path[0]): path for path in self.typed[seat]}
        cards = (self.planted[seat], self.spots[seat])
        if self._searched[seat][0] != cards:
            self._searched[seat] = (cards, paths.best_paths(self.layout(seat), self.doubles_from))
        return self._searched[seat][1]

    def doubts(self) -> list[tuple[int, str]]:
        """What looks wrong before scoring, each with the stage at which to mend it."""
        found = []
        for seat in range(self.seats):
            if len(self.hands[seat]) < HAND:
                found.append((HANDS + seat, f"Short hand: {len(self.hands[seat])} of {HAND}"))
            if not paths.is_connected(self.layout(seat)):
                found.append((ARBORETUMS + seat, "Arboretum not connected"))
        return found

    def parts(self) -> "list[Parts]":
        best = [self.best_paths(seat) for seat in range(self.seats)]
        parts: list[Parts] = [[] for _ in best]
        for species in self.species:
            for seat in self.rights(species):
                if species in best[seat]:
                    points = paths.points(best[seat][species], self.doubles_from)
                    parts[seat].append((SPECIES[species], points))
        return parts

    def tie_breakers(self) -> list[int]:
        return [
            len({species_of(card) for card in planted}) or max(typed, 0)
            for planted, typed in zip(self.planted, self.species_counts)
        ]


def _without(values: tuple[int, ...], index: int) -> tuple[int, ...]:
    return values[:index] + values[index + 1 :]


new_game = Arboretum

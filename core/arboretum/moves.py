"""The moves of Arboretum. Each is also a correction, so none is tied to a phase."""

from ..game import Illegal, refuse
from ..moves import Move
from .cards import HAND, LARGEST_ARBORETUM, species_of
from .paths import why_not_path
from .rules import Arboretum


class Hold(Move):
    CODE = 0
    DEED = "a card in hand"

    def __init__(self, seat: int, card: int) -> None:
        self.seat, self.card = self.numbers = seat, card

    def apply(self, game: Arboretum) -> None:
        refuse(game.why_not_card(self.card))
        if len(game.hands[self.seat]) >= HAND:
            raise Illegal(f"a hand holds {HAND} cards")
        game.hands[self.seat] += (self.card,)


class Lay(Move):
    CODE = 1
    DEED = "laying a card"

    def __init__(self, seat: int, spot: int, card: int) -> None:
        self.seat, self.spot, self.card = self.numbers = seat, spot, card

    def apply(self, game: Arboretum) -> None:
        refuse(game.why_not_card(self.card))
        if game.typed[self.seat]:
            raise Illegal("paths are typed for this player")
        if game.is_full(self.seat):
            raise Illegal(f"an arboretum has {LARGEST_ARBORETUM[game.seats]} cards at most")
        if self.spot in game.spots[self.seat]:
            raise Illegal("a card lies there")
        game.planted[self.seat] += (self.card,)
        game.spots[self.seat] += (self.spot,)


class Remove(Move):
    """Takes a card out of the hand or the arboretum that has it."""

    CODE = 2
    DEED = "removing a card"

    def __init__(self, card: int) -> None:
        (self.card,) = self.numbers = (card,)

    def apply(self, game: Arboretum) -> None:
        for seat in range(game.seats):
            if self.card in game.hands[seat]:
                game.hands[seat] = _without(game.hands[seat], game.hands[seat].index(self.card))
            elif self.card in game.planted[seat]:
                index = game.planted[seat].index(self.card)
                game.planted[seat] = _without(game.planted[seat], index)
                game.spots[seat] = _without(game.spots[seat], index)


class TypePath(Move):
    """Replaces any path of the same species."""

    CODE = 3
    DEED = "a path"

    def __init__(self, seat: int, *path: int) -> None:
        self.seat, self.path = seat, path
        self.numbers = (seat,) + path

    def apply(self, game: Arboretum) -> None:
        refuse(why_not_path(self.path))
        if game.planted[self.seat]:
            raise Illegal("an arboretum is entered for this player")
        for card in self.path:
            refuse(game.why_not_card(card, self.seat))
        ClearPath(self.seat, species_of(self.path[0])).apply(game)
        game.typed[self.seat] += (self.path,)


class ClearPath(Move):
    CODE = 4
    DEED = "clearing a path"

    def __init__(self, seat: int, species: int) -> None:
        self.seat, self.species = self.numbers = seat, species

    def apply(self, game: Arboretum) -> None:
        typed = game.typed[self.seat]
        game.typed[self.seat] = tuple(path for path in typed if species_of(path[0]) != self.species)


class SetSpeciesCount(Move):
    CODE = 5
    DEED = "a count"

    def __init__(self, seat: int, count: int) -> None:
        self.seat, self.count = self.numbers = seat, count

    def apply(self, game: Arboretum) -> None:
        game.species_counts[self.seat] = self.count


def _without(values: tuple[int, ...], index: int) -> tuple[int, ...]:
    return values[:index] + values[index + 1 :]

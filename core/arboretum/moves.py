"""The moves of Arboretum. Each is also a correction, so none is tied to a phase."""

from ..game import Illegal, refuse
from ..moves import Move
from .cards import HAND, LARGEST_ARBORETUM, SPECIES, VALUES, card_name, species_of
from .paths import why_not_path
from .rules import PATHS, Arboretum, step_of


class Hold(Move):
    CODE = 0
    DEED = "a card in hand"

    def __init__(self, seat: int, card: int) -> None:
        self.seat, self.card = self.numbers = seat, card

    def apply(self, game: Arboretum) -> None:
        refuse(game.why_not_card(self.card))
        if len(game.hands[self.seat]) >= HAND:
            raise Illegal(f"a hand holds {HAND} cards")
        game.admit((self.card,))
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
        game.admit((self.card,))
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
    """Enters a typed path, which replaces any path of the same species."""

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
        game.admit(self.path)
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


class Swap(Move):
    """Swaps two cards. A card that is not entered anywhere simply takes the other's place."""

    CODE = 6
    DEED = "changing a card"

    def __init__(self, card: int, other: int) -> None:
        self.card, self.other = self.numbers = card, other

    def apply(self, game: Arboretum) -> None:
        for card in self.numbers:
            phase, seat = game.place_of(card)
            if phase == PATHS:
                raise Illegal(f"{card_name(card)} is in a path of {game.names[seat]}'s")
        before = game.snapshot()
        _exchange(game, {self.card: self.other, self.other: self.card})
        try:
            game.admit([card for card in self.numbers if game.place_of(card)[0]])
        except Illegal:
            game.restore(before)
            raise


class SwapSpecies(Move):
    """Corrects a mix-up of two species, by swapping all of their cards."""

    CODE = 7
    DEED = "changing a species"

    def __init__(self, species: int, other: int) -> None:
        self.species, self.other = self.numbers = species, other

    def apply(self, game: Arboretum) -> None:
        if self.species not in game.species or self.other >= len(SPECIES):
            raise Illegal("no such species is in this game")
        ours, theirs = self.species * VALUES, self.other * VALUES
        cards = {ours + value: theirs + value for value in range(VALUES)}
        cards.update({new: old for old, new in cards.items()})
        _exchange(game, cards)
        if self.other not in game.species:
            game.set_species([self.other] + [s for s in game.species if s != self.species])


class AskForPaths(Move):
    """Returns play to a player who needs to type a path after a correction.

    That is the first player on the quick route who has gained a right, and has no path of its
    species. The move's numbers are each seat's rights before the correction.
    """

    CODE = 8
    DEED = "a correction"

    def __init__(self, *rights: int) -> None:
        self.rights = self.numbers = rights

    def apply(self, game: Arboretum) -> None:
        passed = game.seats if game.ended else game.player() if game.phase() == PATHS else 0
        for seat in range(passed):
            answered = self.rights[seat] | sum([1 << species_of(p[0]) for p in game.typed[seat]])
            if game.route_of(seat, game.route()) == PATHS and game.rights_held(seat) & ~answered:
                game.step, game.ended = step_of(PATHS, seat), False
                return


def _exchange(game: Arboretum, cards: dict[int, int]) -> None:
    def changed(group: tuple[int, ...]) -> tuple[int, ...]:
        return tuple([cards.get(card, card) for card in group])

    for seat in range(game.seats):
        game.hands[seat], game.planted[seat] = (
            changed(game.hands[seat]),
            changed(game.planted[seat]),
        )
        game.typed[seat] = tuple([changed(path) for path in game.typed[seat]])


def _without(values: tuple[int, ...], index: int) -> tuple[int, ...]:
    return values[:index] + values[index + 1 :]

"""Deals Arboretum, and plants so that paths tend to form."""

from random import Random
from typing import Any

from core.arboretum import RULES
from core.arboretum.cards import (
    EDITIONS,
    HAND,
    LARGEST_ARBORETUM,
    SPECIES_IN_PLAY,
    species_of,
    value_of,
)
from core.arboretum.moves import Hold, Lay
from core.arboretum.paths import MIDDLE, STEPS
from core.arboretum.rules import Arboretum
from core.moves import Finish
from core.timeline import Timeline


def _next_spot(chance: Random, layout: dict[int, int], card: int) -> int:
    beside = [(spot + step, layout[spot]) for spot in sorted(layout) for step in STEPS]

    def awkwardness(choice: tuple[int, int]) -> float:
        gap = abs(value_of(choice[1]) - value_of(card))
        return abs(gap - 1) + (species_of(choice[1]) != species_of(card)) + 2 * chance.random()

    free = [choice for choice in beside if choice[0] not in layout]
    return min(free, key=awkwardness)[0] if free else MIDDLE


def play(chance: Random, names: list[str], options: dict[str, Any]) -> Timeline[Arboretum]:
    edition, seats = EDITIONS[options.get("edition", "renegade")], len(names)
    game = RULES.start(
        names, {"species": chance.sample(edition, SPECIES_IN_PLAY[seats]), **options}
    )
    timeline, deck = Timeline(RULES, game), game.free_cards(game.species)
    chance.shuffle(deck)
    for seat in range(seats):
        for _ in range(HAND):
            timeline.enter(Hold(seat, deck.pop()))
    for seat in range(seats):
        for _ in range(LARGEST_ARBORETUM[seats] - chance.randrange(2)):
            card = deck.pop()
            timeline.enter(Lay(seat, _next_spot(chance, game.cards_by_spot(seat), card), card))
    timeline.enter(Finish())
    return timeline

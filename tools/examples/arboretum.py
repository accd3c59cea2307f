"""Deals Arboretum, and plants so that paths tend to form."""

from random import Random
from typing import Any

from core.arboretum.cards import EDITIONS, HAND, LARGEST_ARBORETUM, SPECIES_IN_PLAY, value_of
from core.arboretum.paths import MIDDLE, STEPS
from core.arboretum.rules import HOLD, LAY, Arboretum
from core.game import FINISH
from core.timeline import Timeline


def _next_spot(chance: Random, layout: dict[int, int], card: int) -> int:
    beside = [(spot + step, layout[spot]) for spot in sorted(layout) for step in STEPS]

    def awkwardness(choice: tuple[int, int]) -> float:
        gap = abs(value_of(choice[1]) - value_of(card))
        return abs(gap - 1) + (choice[1] >> 3 != card >> 3) + 2 * chance.random()

    free = [choice for choice in beside if choice[0] not in layout]
    return min(free, key=awkwardness)[0] if free else MIDDLE


def play(chance: Random, names: list[str], options: dict[str, Any]) -> Timeline:
    edition, seats = EDITIONS[options.get("edition", "renegade")], len(names)
    game = Arboretum(names, {"species": chance.sample(edition, SPECIES_IN_PLAY[seats]), **options})
    timeline, deck = Timeline(game), game.free_cards()
    chance.shuffle(deck)
    for seat in range(seats):
        for _ in range(HAND):
            timeline.enter((HOLD, seat, deck.pop()))
    for seat in range(seats):
        for _ in range(LARGEST_ARBORETUM[seats] - chance.randrange(2)):
            card = deck.pop()
            timeline.enter((LAY, seat, _next_spot(chance, game.layout(seat), card), card))
    timeline.enter((FINISH,))
    return timeline

"""Fills a Wingspan sheet with likely numbers."""

from random import Random
from typing import Any

from core.game import FINISH
from core.timeline import Timeline
from core.wingspan import rules

_RANGES = {
    rules.BIRDS: (28, 60),
    rules.BONUS: (0, 20),
    rules.EGGS: (2, 22),
    rules.CACHED: (0, 8),
    rules.TUCKED: (0, 14),
    rules.FOOD: (0, 4),
    rules.GOAL_POINTS: (4, 20),
}


def play(chance: Random, names: list[str], options: dict[str, Any]) -> Timeline:
    game = rules.Wingspan(names, {"oceania": True, **options})
    timeline = Timeline(game)
    for row in [*game.rows(), rules.FOOD]:
        for seat in range(game.seats):
            timeline.enter((rules.SET, row, seat, chance.randint(*_RANGES.get(row, (0, 7)))))
    timeline.enter((FINISH,))
    return timeline

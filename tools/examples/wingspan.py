"""Fills a Wingspan sheet with likely numbers."""

from random import Random
from typing import Any

from core.moves import Finish
from core.timeline import Timeline
from core.wingspan import RULES, rules
from core.wingspan.moves import SetCell

_RANGES = {
    rules.BIRDS: (28, 60),
    rules.BONUS: (0, 20),
    rules.EGGS: (2, 22),
    rules.CACHED: (0, 8),
    rules.TUCKED: (0, 14),
    rules.FOOD: (0, 4),
    rules.GOAL_POINTS: (4, 20),
}


def play(chance: Random, names: list[str], options: dict[str, Any]) -> Timeline[rules.Wingspan]:
    game = RULES.start(names, {"oceania": True, **options})
    timeline = Timeline(RULES, game)
    for row in [*game.rows(), rules.FOOD]:
        for seat in range(game.seats):
            timeline.enter(SetCell(row, seat, chance.randint(*_RANGES.get(row, (0, 7)))))
    timeline.enter(Finish())
    return timeline

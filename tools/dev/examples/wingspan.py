"""Fills a Wingspan sheet with likely numbers."""

from random import Random
from typing import Any

from core.moves import Finish, write
from core.timeline import Timeline
from core.wingspan import RULES, rows
from core.wingspan.options import DUET, FLOCK, MODE, has_its_own_prizes
from core.wingspan.rules import Wingspan

LONGEST = {"americas": True, "other": True}
_RANGES = {
    rows.BIRDS: (28, 60),
    rows.BONUS: (0, 20),
    rows.EGGS: (2, 22),
    rows.CACHED: (0, 8),
    rows.TUCKED: (0, 14),
    rows.FOOD: (0, 4),
    rows.GOAL_POINTS: (4, 20),
    rows.NECTAR_POINTS: (0, 15),
    rows.HUMMINGBIRDS: (-5, 35),
    rows.OTHER: (-4, 4),
}
# These prizes are invented, since what the real boards pay is not known.
_PRIZES = {DUET: [[3], [4], [5], [6]], FLOCK: [[n + 3, n + 1, n] for n in range(1, 5)]}


def play(chance: Random, names: list[str], options: dict[str, Any]) -> Timeline[Wingspan]:
    game = RULES.start(names, {"oceania": True, **options})
    if has_its_own_prizes(game.options):
        game = RULES.start(names, game.options | {"goal_prizes": _PRIZES[MODE.of(game.options)]})
    timeline = Timeline(RULES, game)
    for row in [*game.rows(), rows.FOOD]:
        for seat in game.line(row).seats:
            timeline.enter(write(row, seat, chance.randint(*_RANGES.get(row, (0, 7)))))
    timeline.enter(Finish())
    return timeline

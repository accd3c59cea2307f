"""One seeded whole game for each way of playing."""

import json
from functools import cache

import pytest

from core import games
from tools.dev.examples import example

KINDS = {
    "photosynthesis": ("photosynthesis", 4, {"rounds": 24}),
    "photosynthesis-shade": ("photosynthesis", 2, {"shade_rule": True, "shade_harvest": False}),
    "arboretum": ("arboretum", 4, {}),
    "arboretum-z-man": ("arboretum", 2, {"edition": "z-man", "always_double": True}),
    "bosk": ("bosk", 4, {"autumn": "follow"}),
    "bosk-guided": ("bosk", 3, {"autumn": "guide", "clockwise": False}),
    "bosk-counts": ("bosk", 2, {"size": 9}),
    "wingspan": ("wingspan", 5, {"european": True}),
    "wingspan-points": ("wingspan", 2, {"entry": "points", "oceania": False}),
    "wingspan-flock": ("wingspan", 7, {"americas": True, "other": True}),
    "wingspan-duet": ("wingspan", 2, {"mode": "duet", "asia": True, "nectar": "points"}),
    "wingspan-solo": ("wingspan", 1, {"automa": 1, "difficulty": "eaglet"}),
    "pad-rows": ("pad", 4, {"title": "Ticket to Ride", "teams": ["A", "B", "A", "B"]}),
}
KINDS |= {
    game.name: (game.name, game.most_players, {}) for game in games.GAMES if game.name not in KINDS
}
each_game = pytest.mark.parametrize("game", games.NAMES)
each_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def _made(kind, seed):
    game, seats, options = KINDS[kind]
    return json.dumps(example(game, seats, seed, **options))


def whole_game(kind, seed=1):
    return json.loads(_made(kind, seed))

"""Seeded legal games as records, for tests, benchmarks and the manual's pictures.

A module here makes likely games of one kind. A game that has none is played by random presses.
"""

import random
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from core import records
from core.options import DETAIL, FULL, NO_SEAT
from tools.dev.games.random_play import play_at_random
from tools.replay.handheld import Handheld

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def _own(game: str) -> ModuleType | None:
    return import_module(f"{__name__}.{game}") if find_spec(f"{__name__}.{game}") else None


def example(game: str, seats: int, seed: int, **options: Any) -> dict[str, Any]:
    """Returns a whole game's record. The options are the rules' own, and `seats` counts people."""
    module, names = _own(game), list(NAMES[:seats])
    if module and options.get(DETAIL.key, FULL) == FULL:
        for option in records.format_of(game).rules.options:
            if option.joins and options.get(option.key, NO_SEAT) != NO_SEAT:
                names.insert(options[option.key], option.joins)
        timeline = module.play(random.Random(seed), names, options)
    else:
        timeline = play_at_random(Handheld(), game, seats, seed, **options).session.timeline
    return records.write(timeline, list(range(timeline.game.seats)), {})


def longest(game: str) -> dict[str, Any]:
    """Returns the options that make a game as long as it can be."""
    return getattr(_own(game), "LONGEST", {})

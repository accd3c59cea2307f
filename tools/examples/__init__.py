"""Seeded legal games as records, for tests, benchmarks and the manual's pictures."""

import random
from importlib import import_module
from typing import Any

from core import records

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")


def example(game: str, seats: int, seed: int, **options: Any) -> dict[str, Any]:
    """A whole game. The options are those of the game's rules."""
    module = import_module(f"tools.examples.{game}")
    timeline = module.play(random.Random(seed), list(NAMES[:seats]), options)
    return records.write(timeline, list(range(seats)), {})

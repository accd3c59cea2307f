"""`make bench`: figures against their budgets. docs/performance.md has the method."""

from collections.abc import Callable
from typing import NamedTuple

MS = "ms, emulated"
KB = "KB of 1,000 bytes"
HEAP_BUDGET = 150
IMAGE_BUDGET = 600  # The RP2040's image may take so many KiB, of the 640 below its storage.
# These rows miss their budget for a cause that docs/performance.md gives, and may reach so much.
CEILINGS: dict[str, float] = {
    "A direction, drawn, 95th percentile": 16,
    "The slowest press that shows no progress": 310,
    "Longest work without a change on the screen": 350,
    "Live heap at its peak": 160,
    "500 games, 60 people: live heap in the ending of Photosynthesis": 160,
    "500 games, 60 people: live heap in the ending of Bosk": 155,
    "500 games, 60 people: live heap in the ending of Score pad": 155,
    "Level 3 for 2 players: live heap at its peak": 155,
    "Level 3 for 4 players: live heap at its peak": 160,
    "The review of Photosynthesis for 4: live heap": 155,
    "The review of Bosk for 4: live heap": 155,
    "500 stored games: flash, with the reserve": 876,
    "Continue, in round 24 with four players": 700,
    "The slowest undo, back to that game's start": 175,
    "The image": 640,
    "Arboretum: presses per 2-player game": 160,
    "The calculator: a whole game, with its seeds": 95,
}


class Row(NamedTuple):
    """One measured figure, of which less is better."""

    name: str
    value: float
    unit: str
    budget: float | None = None

    def limit(self) -> float | None:
        return CEILINGS.get(self.name, self.budget)

    def holds(self) -> bool:
        limit = self.limit()
        return limit is None or self.value <= limit


Job = Callable[[], list[Row]]

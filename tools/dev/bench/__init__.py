"""`make bench`: figures against their budgets. docs/performance.md has the method."""

from collections.abc import Callable
from typing import NamedTuple

MS = "ms, emulated"
KB = "KB of 1,000 bytes"
HEAP_BUDGET = 150
IMAGE_BUDGET = 600  # The RP2040's image may take so many KiB, of the 640 below its storage.
# These rows miss their budget for a cause that docs/performance.md gives, and may reach so much.
CEILINGS: dict[str, float] = {
    "The whole tour: a direction, drawn, 95th percentile": 16,
    "The shell: a direction, drawn, 95th percentile": 24,
    "The whole tour: any other press, drawn, 95th percentile": 58,
    "The shell: any other press, drawn, 95th percentile": 175,
    "The whole tour: the same, until the next key is taken, 95th percentile": 82,
    "The shell: the same, until the next key is taken, 95th percentile": 360,
    "The whole tour: the slowest press that shows no progress": 190,
    "Longest work without a change on the screen": 320,
    "The whole tour: live heap at its peak": 160,
    "500 games, 60 people: live heap in the ending of Photosynthesis": 162,
    "500 games, 60 people: live heap in the ending of Bosk": 155,
    "500 games, 60 people: live heap in the ending of Score pad": 155,
    "Level 3 for 2 players: live heap at its peak": 155,
    "Level 3 for 4 players: live heap at its peak": 160,
    "The review of Photosynthesis for 4: live heap": 160,
    "The review of Bosk for 4: live heap": 155,
    "500 games, 60 people: counting the ladder anew": 8200,
    "500 games, 60 people: counting the order of play and the ladder anew": 13500,
    "500 stored games: flash, with the reserve": 892,
    "Tap to paint, 95th percentile": 260,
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

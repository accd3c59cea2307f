"""`make bench`: figures against their budgets. docs/performance.md has the method."""

from collections.abc import Callable
from typing import NamedTuple

MS = "ms, emulated"
KB = "KB of 1,000 bytes"
HEAP_BUDGET = 110
# Rows that miss their budget for a cause that docs/performance.md gives, and what they may reach.
CEILINGS: dict[str, float] = {
    "Photosynthesis: any press within the game, worst": 145,
    "Photosynthesis: cursor move, 95th percentile": 34,
    "Photosynthesis: live heap at its peak": 115,
    "Arboretum: any press within the game, worst": 135,
    "Arboretum: flash erases per saved entry": 0.27,
    "Arboretum: live heap at its peak": 112,
    "Bosk: any press within the game, worst": 165,
    "Bosk: cursor move, 95th percentile": 38,
    "Bosk: live heap at its peak": 116,
    "Wingspan: any press within the game, worst": 155,
    "Score pad: any press within the game, worst": 155,
    "Score pad: flash erases per saved entry": 0.34,
    "Score pad: live heap at its peak": 114,
    "Level 3 for 4 players: live heap at its peak": 114,
    "The review of Bosk for 4: live heap": 113,
}


class Row(NamedTuple):
    """Lower is better."""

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

"""`make bench`: figures against their budgets. docs/performance.md has the method."""

from typing import NamedTuple


class Row(NamedTuple):
    """Lower is better."""

    name: str
    value: float
    unit: str
    budget: float | None = None

    def holds(self) -> bool:
        return self.budget is None or self.value <= self.budget

"""The moves that join the entry of a change to the trees, the leaves or the map.

They clear any figure that the table typed in place of ours, since it would hide the change.
"""

from typing import Iterable

from ..game import BLANK
from ..moves import MoveOf
from .moves import ClearCounts, ClearSummer
from .regions import REGIONS
from .rules import Bosk


def of_trees(game: Bosk) -> list[MoveOf[Bosk]]:
    return [ClearSummer()] if max(game.summer_corrections) != BLANK else []


def of_regions(game: Bosk, regions: Iterable[int]) -> list[MoveOf[Bosk]]:
    changed = set(regions)
    return [
        ClearCounts(region)
        for region in range(len(REGIONS))
        if region in changed and game.is_corrected(region)
    ]

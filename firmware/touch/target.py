"""A place to tap, and which one a tap was meant for."""

from typing import Callable

from firmware.touch.measuring_screen import Box
from firmware.ui.view import View
from hal.buttons import NONE

NEAR = 8  # pixels. The middle of a card or a space that is not on offer is farther from any other.


class Target:
    """A tap takes the cursor to `spot`, calls `action` and presses `key`, where it has those.

    `reach` is by how far it may be missed.
    """

    is_irreversible = False  # so that the second half of a double tap does not count for it

    def __init__(
        self,
        box: Box,
        label: str,
        *,
        spot: int | None = None,
        action: Callable[[], object] | None = None,
        key: int = NONE,
        reach: int = NEAR,
    ) -> None:
        self.box, self.label, self.reach = box, label, reach
        self.spot, self.action, self.key = spot, action, key

    def middle(self) -> tuple[int, int]:
        x, y, wide, high = self.box
        return x + wide // 2, y + high // 2

    def missed_by(self, x: int, y: int) -> int:
        left, top, wide, high = self.box
        return max(left - x, x - left - wide + 1, top - y, y - top - high + 1, 0)


def nearest(targets: list[Target], x: int, y: int) -> Target | None:
    """Of several that are hit, the smallest; of several alike, the one whose middle is nearest."""

    def remoteness(target: Target) -> tuple[int, int, int]:
        (across, down), missed_by = target.middle(), target.missed_by(x, y)
        return missed_by, target.box[2] * target.box[3], (across - x) ** 2 + (down - y) ** 2

    within_reach = [target for target in targets if target.missed_by(x, y) <= target.reach]
    return min(within_reach, key=remoteness) if within_reach else None


def point_at(view: View, spot: int) -> None:
    old, view.cursor = view.cursor, spot
    if old != spot:
        view.moved_from(old)

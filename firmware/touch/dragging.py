"""What a finger does as it slides: it scrolls, turns a page, paints, or takes the cursor along."""

from typing import Any

from firmware.touch.target import Target, nearest, point_at
from firmware.ui.paged_list import PagedList
from firmware.ui.view import GOES_ON, PAINTS, STEPS, View, direction
from hal.buttons import DOWN, LEFT, NONE, RIGHT, UP, A

_STILL = 6  # A tap may wander by this many pixels.
_SWIPE_PIXELS = 36
_FARTHEST = 16  # The cursor is at most this many steps from the edge of the view.


def paint(view: Any, spot: int) -> None:
    """Moves the brush to a spot, and lowers it with A if it is not down yet."""
    point_at(view, spot)
    if not view.is_down:
        view.press(A)


def _scroll(view: PagedList, by: int) -> None:
    lines = (view.count + view.across - 1) // view.across
    last = max(lines * view.across - view.a_page, view.first)
    view.first = min(max(view.first + by * view.across, 0), last)
    view.cursor = min(max(view.cursor, view.first), view.first + view.a_page - 1)
    view.ui.redraw()


def _just_out_of_view(view: View, key: int) -> int | None:
    spot = view.cursor
    for _ in range(_FARTHEST):
        before, spot = spot, view.step(spot, key)
        if (spot - before) * direction(key) <= 0:
            break
        if not view.shows(spot):
            return spot
    return None


class Drag:
    """One touch, from landing to lifting. `is_a_tap` stays true while the sliding has no effect."""

    def __init__(self, view: View, targets: list[Target], x: int, y: int) -> None:
        self.view, self.start, self.is_a_tap = view, (x, y), True
        self._spots = [target for target in targets if target.spot is not None]
        self._first = nearest(self._spots, x, y)
        self._anchor = x, y  # The finger last moved something from here.
        self._has_swiped = False

    def to(self, x: int, y: int) -> int:
        """Follows the finger to a point. Returns a key to press, or NONE."""
        view, across, down = self.view, x - self._anchor[0], y - self._anchor[1]
        far = max(abs(across), abs(down))
        if self.is_a_tap and far <= _STILL:
            return NONE
        if abs(down) >= abs(across):
            pull = DOWN if down < 0 else UP  # A pull points to what it brings into view.
        else:
            pull = RIGHT if across < 0 else LEFT
        if isinstance(view, PagedList) and view.has_other_pages:
            return self._swipe(far, RIGHT if direction(pull) > 0 else LEFT)
        if view.tap in (GOES_ON, STEPS):
            return self._swipe(far, pull if view.tap == GOES_ON else pull ^ 1)
        if isinstance(view, PagedList) and view.count > view.a_page:
            self.is_a_tap = False
            if abs(down) >= self._spots[0].box[3]:
                self._anchor = x, y
                _scroll(view, 1 if down < 0 else -1)
        elif (beyond := _just_out_of_view(view, pull)) is not None:
            self.is_a_tap, self._spots = False, []  # The spots are about to move.
            if far >= _SWIPE_PIXELS:
                self._anchor = x, y
                point_at(view, beyond)
        else:
            self._follow(x, y)
        return NONE

    def _swipe(self, far: int, key: int) -> int:
        if far < _SWIPE_PIXELS or self._has_swiped:
            return NONE
        self._has_swiped, self.is_a_tap = True, False
        return key

    def _follow(self, x: int, y: int) -> None:
        target = nearest(self._spots, x, y)
        if self.is_a_tap and target is self._first and self._has_only_rolled(x, y):
            return
        for each in (self._first, target) if self.is_a_tap else (target,):
            if each and each.spot is not None:
                (paint if self.view.tap == PAINTS else point_at)(self.view, each.spot)
        self.is_a_tap = False

    def _has_only_rolled(self, x: int, y: int) -> bool:
        """A finger that rolls a little on a button or a spot has still tapped it."""
        return max(abs(x - self.start[0]), abs(y - self.start[1])) < _SWIPE_PIXELS // 2

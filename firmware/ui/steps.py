"""A view in steps: A goes on, B goes back, and X or either end leaves.

Only A after the last step gives True.
"""

from firmware.ui.view import GOES_ON, View
from hal.buttons import LEFT, RIGHT


class Steps(View):
    answer: bool | None
    hints: tuple[str, ...] = ("Next", "Back", "Scores")
    tap = GOES_ON

    def moved_from(self, old: int) -> None:
        self.ui.redraw()

    def on_a(self) -> None:
        if self.cursor + 1 < self.stops:
            self.move(RIGHT)
        else:
            self.give(True)

    def on_b(self) -> None:
        if self.cursor:
            self.move(LEFT)
        else:
            self.give(None)

    def on_x(self) -> None:
        self.give(None)

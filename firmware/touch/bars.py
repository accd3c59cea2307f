"""The bars around a view, for fingers: the hints are buttons, and a form offers small counts."""

from firmware.touch.number_pad import count, small_counts
from firmware.touch.target import Target
from firmware.ui import draw
from firmware.ui.bars import HINTS_TOP, Bars
from firmware.ui.form import Form
from firmware.ui.menu import call
from firmware.ui.ui import Ui
from firmware.ui.view import BOTTOM, View
from hal.buttons import NAMES
from hal.palette import CREAM, MOSS, NIGHT
from hal.screen import HEIGHT, WIDTH

_PITCH = 24
_TYPE_IT = "Type the number"


class TouchBars(Bars):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._buttons: list[Target] = []
        # While a form is used by touch, it is held here, and its d-pad steps are not shown.
        self._form: Form | None = None
        self._counts = range(0)

    def targets(self) -> list[Target]:
        """Returns targets that must be hit: a near miss must not end a turn, or enter a count."""
        form, found = self._form, self._buttons[:]
        if form and not self.ui.toast_text:
            for number in self._counts:
                box = _PITCH * number, BOTTOM, _PITCH, HINTS_TOP - BOTTOM
                found.append(Target(box, str(number), action=call(count, form, number), reach=0))
        return found

    def is_on_the_toast(self, y: int) -> bool:
        return self.toast_top <= y < HINTS_TOP

    def draw_bars(self, view: View) -> None:
        self._form = None
        if isinstance(view, Form) and self.ui.by_touch and view.status() == Form.status(view):
            self._form = view
        super().draw_bars(view)

    def draw_status(self, status: str) -> None:
        self._counts = small_counts(self._form) if self._form else range(0)
        if not self._counts:
            super().draw_status(_TYPE_IT if self._form else status)
            return
        self.screen.fill(0, BOTTOM, WIDTH, HINTS_TOP - BOTTOM, NIGHT)
        for number in self._counts:
            x = _PITCH * number + _PITCH // 2
            self.screen.disc(x, BOTTOM + 9, 9, MOSS)
            draw.centre(self.screen, str(number), x + 1, BOTTOM, CREAM)
        self.forget_status()

    def draw_hints(self, hints: tuple[str, ...]) -> None:
        self._buttons = []
        super().draw_hints(hints)

    def draw_hint(self, letter: str, hint: str, x: int) -> int:
        end = super().draw_hint(letter, hint, x)
        box = x - 2, HINTS_TOP, min(end, WIDTH) - x, HEIGHT - HINTS_TOP
        self._buttons.append(Target(box, hint, key=NAMES.index(letter), reach=0))
        return end

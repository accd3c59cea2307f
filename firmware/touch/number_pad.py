"""A form by touch: digits from a number pad, small counts by one tap, and a tap on a row."""

from firmware.touch.target import Target
from firmware.ui.form import Form
from firmware.ui.menu import call
from hal.screen import WIDTH
from hal.touch import ERASE

_SMALL = 10
_COUNTING_STRIDE = 5


def small_counts(form: Form) -> range:
    """Returns the counts to offer for one tap, or none if the number is likely to be larger."""
    cell = form.cells[form.at]
    likely = max(form.value(*cell) or 0, form.first_guess(*cell))
    if form.stride > _COUNTING_STRIDE or likely >= _SMALL:
        return range(0)
    return range(max(form.least, 0), min(form.most + 1, _SMALL))


def count(form: Form, number: int) -> None:
    form.cursor = number
    form.ui.redraw()
    form.on_a()


class NumberPad:
    """Types digits into a form. The first digit takes the place of what the form suggests."""

    def __init__(self) -> None:
        self._typed = ""
        # The digits were typed in this cell. Any other action clears it.
        self._cell: tuple[Form, int] | None = None

    def type(self, form: Form, character: str) -> None:
        typed = self._typed if self._cell == (form, form.at) else None
        if character == ERASE:
            typed = (str(form.cursor) if typed is None else typed)[:-1]
        elif character == "-" and form.least < 0:
            typed = typed[1:] if typed and typed[0] == "-" else "-" + (typed or "")
        elif character.isdigit():
            typed = (typed or "") + character
        else:
            return
        number = int(typed) if typed.strip("-") else 0
        if number > form.most or number < min(form.least, 0):
            form.ui.toast(_limits(form), True)
            return
        self._typed, self._cell = typed, (form, form.at)
        form.cursor, form.is_a_guess = number, False
        form.ui.redraw()

    def finish(self, form: Form) -> bool:
        """Ends the typing, before any other action.

        Returns False if the number falls short of the least, as 1 does of 12.
        """
        self._cell = None
        if form.cursor >= form.least:
            return True
        form.ui.toast(_limits(form), True)
        form.go_to(form.at)
        return False

    def rows(self, form: Form) -> list[Target]:
        page, current = form.cells[form.at]
        found = []
        for row, y, high in form.lines():
            at = form.cells.index((page, row))
            if row != current and (at < form.at or not form.is_last()):
                action = call(_go_to, form, at)
                found.append(Target((0, y, WIDTH, high), form.label(page, row), action=action))
        return found


def _limits(form: Form) -> str:
    return f"From {form.least} to {form.most}"


def _go_to(form: Form, wanted: int) -> None:
    """Goes to another cell. A typed number is kept, and a blank that lies between is not passed."""
    cell = form.cells[form.at]
    if wanted < form.at:
        is_new = not (form.is_a_guess or form.is_last()) and form.cursor != form.value(*cell)
        if not is_new or form.accept(cell[0], cell[1], form.cursor):
            form.go_to(wanted)
        return
    for _ in range(wanted - form.at):
        if form.is_a_guess:
            form.ui.toast("This number comes first")
        elif not form.is_last():
            form.on_a()

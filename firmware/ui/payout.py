"""What one contest paid: for each player a count, where that placed, and the points."""

from firmware.ui import paint
from firmware.ui.ui import Ui
from firmware.ui.view import BOTTOM, TOP
from hal.font import BODY, LARGE
from hal.palette import CREAM, MEADOW, MIST, SAGE, YELLOW


def draw_payout(ui: Ui, counts: list[int], notes: list[str], points: list[int]) -> None:
    screen, height = ui.screen, min((BOTTOM - TOP - 4) // len(counts), 42)
    for seat, count in enumerate(counts):
        middle = TOP + 4 + seat * height + height // 2
        ui.chip(seat, 6, middle - 9)
        screen.text(BODY.fit(ui.names[seat], 96), 31, middle - (18 if notes[seat] else 10), MIST)
        screen.text(notes[seat], 31, middle - 2, SAGE)
        paint.right(screen, str(count), 172, middle - 14, CREAM if count else MEADOW, LARGE)
        paint.right(
            screen, f"+{points[seat]}", 232, middle - 14, YELLOW if points[seat] else MEADOW, LARGE
        )

"""What one contest paid: for each player a count, where that placed, and the points."""

from firmware.ui import draw
from firmware.ui.ui import Ui
from firmware.ui.view import BOTTOM, TOP
from hal.font import BODY, LARGE
from hal.palette import CREAM, MEADOW, MIST, SAGE, YELLOW

_ROOMY_SEATS = 5  # With more players, each has only one line.


def draw_payout(ui: Ui, counts: list[int], notes: list[str], points: list[int]) -> None:
    screen, height = ui.screen, min((BOTTOM - TOP - 4) // len(counts), 42)
    font = LARGE if len(counts) <= _ROOMY_SEATS else BODY
    for seat, count in enumerate(counts):
        middle, note = TOP + 4 + seat * height + height // 2, notes[seat]
        ui.chip(seat, 6, middle - 9)
        if font is LARGE:
            screen.text(BODY.fit(ui.names[seat], 96), 31, middle - (18 if note else 10), MIST)
            screen.text(note, 31, middle - 2, SAGE)
        else:
            screen.text(BODY.fit(ui.names[seat], 78), 31, middle - 10, MIST)
            screen.text(note, 112, middle - 10, SAGE)
        y, end = middle - font.height // 2, 172 if font is LARGE else 200
        draw.right(screen, str(count), end, y, CREAM if count else MEADOW, font)
        draw.right(screen, f"+{points[seat]}", 232, y, YELLOW if points[seat] else MEADOW, font)

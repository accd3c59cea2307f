"""The review, a finding at a time: a picture over what it says."""

from typing import Callable

from core.game import Game
from core.game_review import Finding, Review, review_of
from firmware.table.table import Table
from firmware.ui import draw
from firmware.ui.progress import Progress
from firmware.ui.view import BOTTOM, GOES_ON, TOP, View, direction
from hal.buttons import LEFT, RIGHT
from hal.font import BODY
from hal.palette import CREAM, MIST

_LINE, _LINES = 19, 3
_BAR_LEFT, _BARS_END = 100, 198


async def show_reviews(
    table: Table[Game], view: Callable[[Table[Game], Review], "ReviewView"], first_seat: int
) -> None:
    seat: int | None = first_seat
    while seat is not None:
        review = review_of(table.session.timeline, seat)
        await Progress(table.ui, "Review").through(review.steps())
        seat = await view(table, review)


class ReviewView(View):
    """One seat's findings. It gives the seat whose review is wanted next."""

    answer: int | None
    hints = ("Next", "Back", "")
    tap = GOES_ON

    def __init__(self, table: Table[Game], review: Review) -> None:
        super().__init__(table.ui)
        self.table, self.seat, self._findings = table, review.seat, review.findings
        self._order, self.stops = review.standings.order(), len(review.findings)
        self.hints = ("Next" if self.stops > 1 else "",) + self.hints[1:]

    def draw(self) -> None:
        if not self._findings:
            self.title = "Review"
            draw.centre(self.screen, "Nothing stands out.", 120, 100, CREAM)
            return
        finding = self._findings[self.cursor]
        self.title, self.corner = finding.title, f"{self.cursor + 1}/{self.stops}"
        lines = draw.wrap(self.ui.fit(finding.text, 200 * _LINES), 230)
        top = BOTTOM - _LINE * len(lines) - 1
        self.draw_picture(finding, top - TOP - 4)
        for row, line in enumerate(lines):
            self.screen.text(line, 6, top + _LINE * row, CREAM)

    def draw_picture(self, finding: Finding, room: int) -> None:
        """Draws a bar for each player. If not all fit, those with the shortest are left out."""
        numbers, screen = finding.picture, self.screen
        ranked = sorted([(s != self.seat, -abs(n), s) for s, n in enumerate(numbers)])
        seats = sorted([seat for _, _, seat in ranked[: room // 20]])
        high, most = min(room // len(seats), 32), max([abs(n) for n in numbers] + [1])
        for row, seat in enumerate(seats):
            y, ink = TOP + 2 + row * high + (high - 19) // 2, CREAM if seat == self.seat else MIST
            self.ui.chip(seat, 6, y)
            screen.text(BODY.fit(self.ui.names[seat], _BAR_LEFT - 34), 30, y, ink)
            end = min(draw.right(screen, str(numbers[seat]), 234, y, ink) - 4, _BARS_END)
            wide = (end - _BAR_LEFT) * abs(numbers[seat]) // most
            screen.fill(_BAR_LEFT, y + 4, wide + 1, 12, self.ui.colour(seat))

    def status(self) -> str:
        name = self.ui.names[self.seat]
        return f"▲▼ For {name}" if len(self._order) > 1 else ""

    def move(self, key: int) -> None:
        if key >= LEFT:
            View.move(self, key)
        elif len(self._order) > 1:
            place = self._order.index(self.seat) + direction(key)
            self.give(self._order[place % len(self._order)])

    def moved_from(self, old: int) -> None:
        self.ui.redraw()

    def on_a(self) -> None:
        self.move(RIGHT)

"""The review's graphs, and the way from it to every move."""

from core.game_review import Finding, Review
from core.photosynthesis.review import INCOME, POINTS
from core.photosynthesis.rules import Photosynthesis
from firmware.photosynthesis.move_history import MoveHistory
from firmware.table.review import ReviewView
from firmware.table.table import Table
from firmware.ui import draw
from firmware.ui.menu import call
from firmware.ui.view import TOP
from hal.palette import MIST, MOSS

_LEFT, _WIDE = 30, 168


class PhotosynthesisReviewView(ReviewView):
    table: Table[Photosynthesis]

    def __init__(self, table: Table[Photosynthesis], review: Review) -> None:
        super().__init__(table, review)
        self.hints = self.hints[:2] + ("Moves" * table.game.refereed,)

    def draw_picture(self, finding: Finding, room: int) -> None:
        """Draws a strip for each player, on one scale, with a bar for each round."""
        if finding.kind not in (INCOME, POINTS):
            super().draw_picture(finding, room)
            return
        screen, strips = self.screen, finding.picture
        high, pitch = room // len(strips), max(_WIDE // len(strips[0]), 1)
        most = max([max(strip) for strip in strips] + [1])
        for seat, strip in enumerate(strips):
            ground, colour = TOP + (seat + 1) * high, self.ui.colour(seat)
            self.ui.chip(seat, 6, ground - 20)
            screen.fill(_LEFT, ground, _WIDE, 1, MOSS)
            for round, number in enumerate(strip[:_WIDE]):
                bar = number * (high - 4) // most
                screen.fill(_LEFT + round * pitch, ground - bar, pitch - 1, bar, colour)
            total = sum(strip) if finding.kind == INCOME else strip[-1]
            draw.right(screen, str(total), 234, ground - 19, MIST)

    def on_x(self) -> None:
        if self.hints[2]:
            self.ui.open(call(MoveHistory, self.table))

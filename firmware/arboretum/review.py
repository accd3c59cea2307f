"""The review's pictures of an arboretum."""

from core.arboretum.review import EXCHANGE, LOST_PATH
from core.game_review import Finding
from firmware.arboretum.path_picture import draw_path
from firmware.table.review import ReviewView


class ArboretumReviewView(ReviewView):
    def draw_picture(self, finding: Finding, room: int) -> None:
        if finding.kind in (LOST_PATH, EXCHANGE):
            draw_path(self.screen, finding.picture[0], finding.picture[1], room)
        else:
            super().draw_picture(finding, room)

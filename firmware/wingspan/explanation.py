"""Why the sheet says what it does: each goal and habitat, and a player's bonus cards."""

from core.wingspan.bonus import card_name
from core.wingspan.goals import UNNAMED, goal_name
from core.wingspan.rows import row_name
from core.wingspan.rules import Wingspan
from firmware.table.table import Table
from firmware.ui import draw
from firmware.ui.payout import draw_payout
from firmware.ui.steps import Steps
from firmware.ui.view import TOP
from firmware.wingspan.icons import icon_of
from hal.font import BODY
from hal.palette import CREAM, MIST

_CARDS_A_PAGE = 8


class Explanation(Steps):
    def __init__(self, table: Table[Wingspan], seat: int) -> None:
        super().__init__(table.ui)
        game = self._game = table.game
        self._owner = seat
        self._rows = game.contest_rows()
        self._cards = [
            (card_name(held.card) + ", " + "+".join([str(n) for n in held.counts]), held.points())
            for held in game.cards[seat]
        ]
        if self._cards and game.typed_bonus(seat):
            self._cards.append(("Other cards", game.typed_bonus(seat)))
        self.stops = len(self._rows) + (len(self._cards) + _CARDS_A_PAGE - 1) // _CARDS_A_PAGE

    def draw(self) -> None:
        self.corner = f"{self.cursor + 1}/{self.stops}"
        if self.cursor < len(self._rows):
            self._draw_contest(self._rows[self.cursor])
        else:
            self._draw_cards((self.cursor - len(self._rows)) * _CARDS_A_PAGE)

    def _draw_contest(self, row: int) -> None:
        contest, goal = self._game.contest(row), self._game.goal_of(row)
        self.title, self.seat, self.icon = row_name(row), -1, icon_of(row)
        self._status = "Pays " + contest.pays() if goal == UNNAMED else goal_name(goal)
        draw_payout(self.ui, contest.counts, contest.placings(), contest.points())

    def _draw_cards(self, first: int) -> None:
        self.title, self.seat, self.icon = "Bonus cards", self._owner, ()
        self._status = "Each with its count"
        for row, (label, points) in enumerate(self._cards[first : first + _CARDS_A_PAGE]):
            y = TOP + 3 + 21 * row
            end = draw.right(self.screen, str(points), 232, y, CREAM)
            self.screen.text(BODY.fit(label, end - 14), 8, y, MIST)

    def status(self) -> str:
        return self._status

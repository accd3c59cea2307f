"""A season in short: its most played game, best run and closest game, and each one's nemesis."""

from array import array

from .best_scores import STREAK, BestScore
from .figures import Figures, Titles
from .play import Play
from .streaks import Streaks


class SeasonReview:
    """Of two equals, the earlier stands."""

    def __init__(self) -> None:
        self.titles, self.people = Titles(), Figures()
        self.best_run: BestScore | None = None
        self.closest: Play | None = None
        self.closest_margin = 0
        self._streaks = Streaks()
        # For each person, this has another's row once for each time that the other was ahead.
        self._beaten_by: list[array[int]] = []

    def add(self, play: Play) -> None:
        self.titles.add(play)
        margin = play.margin() if play.is_a_contest else None
        if margin is not None and (not self.closest or margin < self.closest_margin):
            self.closest, self.closest_margin = play, margin
        ranked = []
        for seat, who in play.in_seat_order():
            streak = self._streaks.after(play, who)
            if streak > (self.best_run.value if self.best_run else 1):
                self.best_run = BestScore(STREAK, streak, who, play.names[seat], play.number)
            ranked.append((play.ranks[seat], self.people.row(who)))
            if ranked[-1][1] == len(self._beaten_by):
                self._beaten_by.append(array("H"))
        for rank, row in ranked if play.is_rated else ():
            self._beaten_by[row].extend(array("H", [other for r, other in ranked if r < rank]))

    def nemesis(self, row: int) -> tuple[str, int]:
        """Returns who was most often ahead of this person in a rated game, and how often."""
        times: dict[int, int] = {}
        nemesis, most = 0, 0
        for other in self._beaten_by[row]:
            times[other] = times.get(other, 0) + 1
            if times[other] > most:
                nemesis, most = other, times[other]
        return self.people.names[nemesis] if most else "", most

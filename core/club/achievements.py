"""What one game has done for those who played it."""

from .ladder import Ladder, rounded
from .play import Play


class Achievements:
    """A game's achievements, given the ladders of all games and of its kind from before it.

    `ratings` has each rated seat's rating before and after. `bests` has the personal best that
    a seat has beaten. `best_score_seats` have beaten `old_best_score`, and hold the new one.
    """

    def __init__(self, play: Play, overall: Ladder, of_its_kind: Ladder) -> None:
        """Also adds the game to `overall`."""
        before = {who: rounded(overall.rating(who)) for who in play.seats if play.is_rated}
        overall.add(play)
        self.ratings = {
            play.seats[who]: (old, rounded(overall.rating(who))) for who, old in before.items()
        }
        self.bests: dict[int, int] = {}
        self.old_best_score = best_score = of_its_kind.best_score(play.lowest_wins)
        scored = play.in_seat_order() if play.totals else []
        for seat, who in scored:
            best = of_its_kind.best(who)
            if best is not None and play.beats(play.totals[seat], best):
                self.bests[seat] = best
            if best_score is not None and play.beats(play.totals[seat], best_score):
                best_score = play.totals[seat]
        self.best_score_seats = [
            seat for seat, _ in scored if self.old_best_score != best_score == play.totals[seat]
        ]

"""What one game has done for those who played it."""

from .ladder import Ladder, rounded
from .play import Play


class Achievements:
    """From the ladders of all games and of this kind as they stood before it. By seat:

    ratings  each rated player's, before and after
    bests    the personal best that a player has beaten
    record   the seats that have beaten `old_record`, and now hold it
    """

    def __init__(self, play: Play, overall: Ladder, of_its_kind: Ladder) -> None:
        """The game is added to `overall`."""
        before = {who: rounded(overall.rating(who)) for who in play.seats if play.is_rated}
        overall.add(play)
        self.ratings = {
            play.seats[who]: (old, rounded(overall.rating(who))) for who, old in before.items()
        }
        self.bests: dict[int, int] = {}
        self.old_record = record = of_its_kind.record(play.lowest_wins)
        scored = play.in_seat_order() if play.totals else []
        for seat, who in scored:
            best = of_its_kind.best(who)
            if best is not None and play.beats(play.totals[seat], best):
                self.bests[seat] = best
            if record is not None and play.beats(play.totals[seat], record):
                record = play.totals[seat]
        self.record = [seat for seat, _ in scored if self.old_record != record == play.totals[seat]]

"""Wins in a row. A game that is no contest neither adds to them nor ends them."""

from .play import Play


class Streaks:
    def __init__(self) -> None:
        self.wins: dict[str, int] = {}  # Only those who won their last contest are here.

    def after(self, play: Play, who: str) -> int:
        """Counts one person's game, and returns their wins in a row."""
        if play.seats[who] in play.contest_winners:
            self.wins[who] = self.wins.get(who, 0) + 1
        elif play.is_a_contest:
            self.wins.pop(who, None)
        return self.wins.get(who, 0)

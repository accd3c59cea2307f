"""Plays, wins, best and average for each name and game."""

from typing import Sequence

_NO_SCORE = ""


def _to_one_decimal(points: int, plays: int) -> str:
    tenths = (20 * abs(points) + plays) // (2 * plays)
    return ("-" if points < 0 < tenths else "") + f"{tenths // 10}.{tenths % 10}"


class Statistics:
    """With `most`, it holds so many rows: those of the first names in order from `first` on."""

    def __init__(self, first: str = "", most: int = 0) -> None:
        self._first, self._room = first, most or 1 << 29
        # By name and game: plays, wins, plays that have a score, the best of those, and their sum.
        self._tallies: dict[str, dict[str, tuple[int, int, int, int, int]]] = {}
        self.next_name = ""  # the first of those that were left out, if any were

    def add(
        self,
        game: str,
        names: list[str],
        totals: list[int],
        winners: Sequence[int],
        lowest_wins: bool = False,
    ) -> None:
        """Count one finished game, which may have no totals. A shared win is a win."""
        for seat, name in enumerate(names):
            if name < self._first or (self.next_name and name >= self.next_name):
                continue
            own = self._tallies.setdefault(name, {})
            self._room -= game not in own
            plays, wins, scored, best, points = own.get(game, (0, 0, 0, 0, 0))
            if totals:
                total = totals[seat]
                best = (min if lowest_wins else max)(best, total) if scored else total
                scored, points = scored + 1, points + total
            own[game] = (plays + 1, wins + (seat in winners), scored, best, points)
            if self._room < 0 and len(self._tallies) > 1:
                self.next_name = max(self._tallies)
                self._room += len(self._tallies.pop(self.next_name))

    def names(self) -> list[str]:
        return sorted(self._tallies)

    def rows_of(self, name: str) -> list[tuple[str, int, int, str, str]]:
        """Game, plays, wins, best and average. The last two are empty where no play has a score."""
        return [
            (game, plays, wins, str(best), _to_one_decimal(points, scored))
            if scored
            else (game, plays, wins, _NO_SCORE, _NO_SCORE)
            for game, (plays, wins, scored, best, points) in sorted(self._tallies[name].items())
        ]

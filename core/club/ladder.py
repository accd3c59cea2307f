"""Each person's rating, plays, wins and best score, over the games that it is given in order."""

from typing import Any, Collection, Sequence

from .figures import Figures
from .paged_lists import NameList
from .play import Play, is_better

START = 1500
_STEP, _SCALE = 32, 400


def _changes(leads: list[float], ranks: list[int]) -> list[float]:
    # A power is slow on a board, so each player's is taken once, and not once for each pair.
    strengths, surprises = [10 ** (lead / _SCALE) for lead in leads], [0.0] * len(leads)
    for one in range(len(leads)):
        for other in range(one):
            scored = 1 if ranks[one] < ranks[other] else 0.5 if ranks[one] == ranks[other] else 0
            surprise = scored - strengths[one] / (strengths[one] + strengths[other])
            surprises[one] += surprise
            surprises[other] -= surprise
    return [_STEP * surprise / (len(leads) - 1) for surprise in surprises]


def rounded(rating: float) -> int:
    """Rounds halves up, the same on any Python."""
    return int(rating + 0.5)


def percent(wins: int, plays: int) -> str:
    return f"{(200 * wins + plays) // (2 * plays)}%" if plays else "-"


class Ratings(Figures):
    """Everybody's ratings. Its `names` are people, as core.club.names makes them."""

    # A rating is kept as a lead over START, so that a board's single precision has digits to spare.
    NEW_ROW: Sequence[Any] = (0.0,)

    def add(self, play: Play) -> None:
        self.rate(play)

    def rate(self, play: Play) -> list[tuple[int, int, float, float]]:
        """Adds a game. Returns each person's seat and row, their old lead, and its change."""
        self.plays += 1
        leads, seats, rows = self.columns[0], [], []
        for seat, who in play.in_seat_order():
            seats.append(seat)
            rows.append(self.row(who))
            self._count(play, seat, rows[-1])
        before, ranks = [leads[row] for row in rows], [play.ranks[seat] for seat in seats]
        changes = _changes(before, ranks) if play.is_rated else [0.0] * len(rows)
        for row, lead, change in zip(rows, before, changes):
            leads[row] = lead + change
        return list(zip(seats, rows, before, changes))

    def _count(self, play: Play, seat: int, row: int) -> None:
        """Counts whatever else is kept of the person in this seat."""

    def rating(self, who: str) -> float:
        row = self.names.find(who)
        return START if row < 0 else self.rating_in(row)

    def rating_in(self, row: int) -> float:
        return START + float(self.columns[0][row])


class Ladder(Ratings):
    """The ratings, with each person's plays, wins and best score, and their record in contests."""

    NEW_ROW = (0.0, 0, 0, None, 0, 0)

    def __init__(self) -> None:
        super().__init__()
        self._leads, self.played, self.won, self._bests, self.contests, self.contests_won = (
            self.columns
        )
        self.spellings = NameList()

    def _count(self, play: Play, seat: int, row: int) -> None:
        if not self.played[row]:
            self.spellings.append(play.names[seat])
        self.played[row] += 1
        self.contests[row] += play.is_a_contest
        if seat in play.winners:
            self.won[row] += 1
        if seat in play.contest_winners:
            self.contests_won[row] += 1
        if play.beats(play.total(seat), self._bests[row]):
            self._bests[row] = play.totals[seat]

    def name(self, who: str) -> str:
        """Returns a person's name as it was first spelled."""
        return self.spellings[self.names.find(who)]

    def plays_and_wins(self, who: str) -> tuple[int, int]:
        row = self.names.find(who)
        return self.played[row], self.won[row]

    def empty(self) -> None:
        """Frees the rows. Dropping a ladder may not, as a finished generator can point at it."""
        for each in self.columns + [self.names, self.spellings]:
            each.pages.clear()

    def contests_and_wins(self, who: str) -> tuple[int, int]:
        row = self.names.find(who)
        return self.contests[row], self.contests_won[row]

    def best(self, who: str) -> int | None:
        row = self.names.find(who)
        return None if row < 0 else self._bests[row]

    def best_score(self, lowest_wins: bool) -> int | None:
        """Returns the best score of anybody on the ladder."""
        row = self._row_of_the_best(lowest_wins)
        return None if row < 0 else self._bests[row]

    def _row_of_the_best(self, lowest_wins: bool) -> int:
        found, best = -1, None
        for row, own in enumerate(self._bests):
            if is_better(own, best, lowest_wins):
                found, best = row, own
        return found

    def narrowed_to(self, play: Play) -> "Ladder":
        """Spares memory by keeping only this game's players and a holder of the best score."""
        narrow = Ladder()
        rows = {self.names.find(who) for who in play.seats}
        rows.add(self._row_of_the_best(play.lowest_wins))
        for row in rows - {-1}:
            narrow.names.append(self.names[row])
            narrow.spellings.append(self.spellings[row])
            for own, column in zip(narrow.columns, self.columns):
                own.append(column[row])
        return narrow

    def best_first(self, but: Collection[int] = ()) -> Sequence[int]:
        """Returns the rows by rating, and then by wins."""
        return self.rows_by(lambda row: (self._leads[row], self.won[row]), but)

    def order(self) -> list[str]:
        return [self.names[row] for row in self.best_first()]

    def page(self, count: int) -> list[Any]:
        return Figures.page(self, count) + [self.spellings.pages[count]]

    def add_page(self, page: list[Any]) -> None:
        Figures.add_page(self, page)
        self.spellings.pages.append(page[-1])

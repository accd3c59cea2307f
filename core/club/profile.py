"""One person's figures: by game, against each other person, and over time."""

from ..standings import Row
from .ladder import START, Ladder, rounded
from .play import Play


def average(points: int, count: int) -> str:
    """Returns the average to one decimal, without using a float."""
    tenths = (20 * abs(points) + count) // (2 * count)
    return ("-" if points < 0 < tenths else "") + f"{tenths // 10}.{tenths % 10}"


class Tally:
    """One person's figures in one kind of game."""

    plays = wins = 0
    best: int | None = None
    _scored = _points = 0  # These count the plays that have totals, and add up those totals.
    _by_row = 0  # This counts the plays that have rows and a winner, in 840ths.

    def __init__(self) -> None:
        self._rows: list[tuple[str, int, int]] = []

    def add(self, play: Play, seat: int) -> None:
        self.plays += 1
        self.wins += seat in play.winners
        if play.totals:
            self._scored += 1
            self._points += play.totals[seat]
            if play.beats(play.totals[seat], self.best):
                self.best = play.totals[seat]
        if play.winners and (rows := list(play.rows)):
            self._add_rows(play, rows, seat)

    def _add_rows(self, play: Play, rows: list[Row], seat: int) -> None:
        """Adds up the rows in 840ths, since any number of winners up to eight divides 840."""
        self._by_row += 840
        for label, points in rows:
            labels = [row[0] for row in self._rows]
            if label not in labels:
                self._rows.append((label, 0, 0))
            at = (labels + [label]).index(label)
            won = sum([points[winner] for winner in play.winners]) * 840 // len(play.winners)
            _, own, winners = self._rows[at]
            self._rows[at] = (label, own + 840 * points[seat], winners + won)

    def average(self) -> str:
        """Returns the average score, or "" where no play has a score."""
        return average(self._points, self._scored) if self._scored else ""

    def rows(self) -> list[tuple[str, str, str]]:
        """Returns each row's label, this person's average, and that of the same games' winners."""
        count = self._by_row
        return [(label, average(own, count), average(won, count)) for label, own, won in self._rows]


class Profile:
    """One person's figures over all games.

    games    a tally for each kind
    rivals   for each person met in a rated game: the times ahead of them, level and behind
    ratings  the rating at the start, and after each rated game
    streak   the current run of wins; the longest run is `longest_streak`
    """

    def __init__(self, who: str) -> None:
        self.who = who
        self.games: dict[str, Tally] = {}
        self.rivals: dict[str, list[int]] = {}
        self.ratings = [START]
        self.streak = self.longest_streak = 0

    def add(self, play: Play, ladder: Ladder) -> None:
        """Adds one of this person's games, just after it was added to the overall ladder."""
        seat = play.seats[self.who]
        if play.kind not in self.games:
            self.games[play.kind] = Tally()
        self.games[play.kind].add(play, seat)
        self.streak = self.streak + 1 if seat in play.winners else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        if not play.is_rated:
            return
        self.ratings.append(rounded(ladder.rating(self.who)))
        for rival, other in play.seats.items():
            if other != seat:
                own, theirs = play.ranks[seat], play.ranks[other]
                self.rivals.setdefault(rival, [0, 0, 0])[(own >= theirs) + (own > theirs)] += 1

    def by_plays(self) -> list[str]:
        """Returns the kinds of game, the most played first."""
        return [kind for _, kind in sorted([(-t.plays, kind) for kind, t in self.games.items()])]

    def by_meetings(self) -> list[str]:
        return [who for _, who in sorted([(-sum(n), who) for who, n in self.rivals.items()])]

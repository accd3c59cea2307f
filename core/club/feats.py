"""The records of one kind of game. Whoever set one first keeps it until it is beaten."""

from .play import Play

SCORE, MARGIN, STREAK = "Best score", "Widest win", "Wins in a row"


class Feat:
    """`label` is one of the three above, or else a row's."""

    def __init__(self, label: str, value: int, who: str, play: Play) -> None:
        self.label, self.value, self.who = label, value, who
        self.name, self.number = play.names[play.seats[who]], play.number


class Feats:
    def __init__(self) -> None:
        self.of_games: list[Feat] = []
        self.of_rows: list[Feat] = []
        self._streaks: dict[str, int] = {}  # of those who won their last game

    def all(self) -> list[Feat]:
        first = (SCORE, MARGIN, STREAK)
        return sorted(self.of_games, key=lambda feat: first.index(feat.label)) + self.of_rows

    def add(self, play: Play) -> None:
        sign = -1 if play.lowest_wins else 1
        for seat, who in play.in_seat_order():
            if play.totals:
                _claim(self.of_games, Feat(SCORE, play.totals[seat], who, play), sign)
            for label, points in play.rows:
                _claim(self.of_rows, Feat(label, points[seat], who, play), sign)
            if seat not in play.winners:
                self._streaks.pop(who, None)
                continue
            self._streaks[who] = self._streaks.get(who, 0) + 1
            if self._streaks[who] > 1:
                _claim(self.of_games, Feat(STREAK, self._streaks[who], who, play), 1)
            leads = [sign * (play.totals[seat] - total) for total in play.totals]
            if play.is_each_for_themselves and leads[1:] and sorted(leads)[1] > 0:
                _claim(self.of_games, Feat(MARGIN, sorted(leads)[1], who, play), 1)


def _claim(feats: list[Feat], claim: Feat, sign: int) -> None:
    """With a sign of -1, less is better."""
    for at, feat in enumerate(feats):
        if feat.label == claim.label:
            if sign * claim.value > sign * feat.value:
                feats[at] = claim
            return
    feats.append(claim)

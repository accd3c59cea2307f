"""The best scores of one kind of game. Whoever set one first keeps it until it is beaten."""

from typing import Any

from .play import Play
from .streaks import Streaks

SCORE, MARGIN, STREAK = "Best score", "Widest win", "Wins in a row"


class BestScore:
    """One best score and its holder. `label` is SCORE, MARGIN, STREAK or the label of a row."""

    def __init__(self, label: str, value: int, who: str, name: str, number: int) -> None:
        self.label, self.value, self.who, self.name, self.number = label, value, who, name, number


class BestScores:
    def __init__(self) -> None:
        self.of_games: list[BestScore] = []
        self.of_rows: list[BestScore] = []
        self._streaks = Streaks()

    def all(self) -> list[BestScore]:
        first = (SCORE, MARGIN, STREAK)
        return (
            sorted(self.of_games, key=lambda best_score: first.index(best_score.label))
            + self.of_rows
        )

    def as_lists(self) -> list[Any]:
        """Returns all that has been counted as JSON can hold it, for `resume`."""
        return [
            [(each.label, each.value, each.who, each.name, each.number) for each in best_scores]
            for best_scores in (self.of_games, self.of_rows)
        ] + [list(self._streaks.wins.items())]

    def resume(self, lists: list[Any]) -> None:
        self.of_games, self.of_rows = [[BestScore(*each) for each in part] for part in lists[:2]]
        self._streaks.wins = dict(lists[2])

    def add(self, play: Play) -> None:
        sign, seated = -1 if play.lowest_wins else 1, play.in_seat_order()
        for seat, who in seated:
            if (own := play.total(seat)) is not None:
                _claim(self.of_games, SCORE, own, who, play, sign)
            if seat in play.winners[:1] and (margin := play.margin()):
                _claim(self.of_games, MARGIN, margin, who, play)
            if (streak := self._streaks.after(play, who)) > 1:
                _claim(self.of_games, STREAK, streak, who, play)
        for label, points in play.rows if seated else ():
            signed = [sign * points[seat] for seat, _ in seated]
            seat, who = seated[signed.index(max(signed))]
            _claim(self.of_rows, label, points[seat], who, play, sign)


def _claim(
    best_scores: list[BestScore], label: str, value: int, who: str, play: Play, sign: int = 1
) -> None:
    """Keeps a score that is the first or the best of its label. With sign -1, less is better."""
    at = 0
    while at < len(best_scores) and best_scores[at].label != label:
        at += 1
    if at == len(best_scores) or sign * value > sign * best_scores[at].value:
        name = play.names[play.seats[who]]
        best_scores[at : at + 1] = [BestScore(label, value, who, name, play.number)]

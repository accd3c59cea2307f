"""Counts all of the club's figures with the handheld's own code, and gives them as JSON."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from core import games
from core.club.best_scores import MARGIN, SCORE, STREAK, BestScore, BestScores
from core.club.ladder import Ladder
from core.club.play import Play
from core.club.profile import Profile, Tally

_BEST_SCORE_KEYS = {SCORE: "score", MARGIN: "margin", STREAK: "streak"}


class Figures:
    def __init__(self, plays: Iterable[Play]) -> None:
        self.ladder = Ladder()
        self.profiles: dict[str, Profile] = {}
        # The ladders and the best scores are kept by kind of game.
        self._ladders: dict[str, Ladder] = defaultdict(Ladder)
        self._best_scores: dict[str, BestScores] = defaultdict(BestScores)
        for play in plays:
            self.ladder.add(play)
            self._ladders[play.kind].add(play)
            self._best_scores[play.kind].add(play)
            for who in play.seats:
                self.profiles.setdefault(who, Profile(who)).add(play, self.ladder)

    def as_json(self) -> dict[str, Any]:
        return {
            "players": [self._player(who) for who in self.ladder.order()],
            "games": [self._game(kind) for kind in sorted(self._ladders)],
        }

    def _rung(self, ladder: Ladder, who: str) -> dict[str, Any]:
        name, (plays, wins) = self.ladder.name(who), ladder.plays_and_wins(who)
        rung = {"name": name, "plays": plays, "wins": wins}
        return rung | {"rating": ladder.rating(who), "win_rate": wins / plays}

    def _player(self, who: str) -> dict[str, Any]:
        profile = self.profiles[who]
        return self._rung(self.ladder, who) | {
            "streak": profile.streak,
            "longest_streak": profile.longest_streak,
            "ratings": profile.ratings,
            "games": [_tally(kind, profile.games[kind]) for kind in profile.by_plays()],
            "head_to_head": [
                {"name": self.ladder.name(rival)}
                | dict(zip(("ahead", "level", "behind"), profile.rivals[rival]))
                for rival in profile.by_meetings()
            ],
        }

    def _game(self, kind: str) -> dict[str, Any]:
        ladder, best_scores = self._ladders[kind], self._best_scores[kind]

        def held(best_score: BestScore) -> dict[str, Any]:
            name = self.ladder.name(best_score.who)
            return {"value": best_score.value, "name": name, "number": best_score.number or None}

        return {
            "game": kind,
            "title": games.title_of_kind(kind),
            "plays": ladder.plays,
            "players": [self._rung(ladder, who) for who in ladder.order()],
            "records": {
                _BEST_SCORE_KEYS[best_score.label]: held(best_score)
                for best_score in best_scores.of_games
            },
            "row_records": {
                best_score.label: held(best_score) for best_score in best_scores.of_rows
            },
        }


def _tally(kind: str, tally: Tally) -> dict[str, Any]:
    return {
        "game": kind,
        "plays": tally.plays,
        "wins": tally.wins,
        "best": tally.best,
        "average": float(tally.average()) if tally.average() else None,
        "rows": [
            {"row": label, "average": float(own), "winners_average": float(winners)}
            for label, own, winners in tally.rows()
        ],
    }

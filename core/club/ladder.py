"""Each person's rating, plays, wins and best score, over the games that it is given in order."""

from typing import Any

from .play import Play

START = 1500
_STEP, _SCALE = 32, 400
# A rung is a list, which is small and is stored as it is. Its rating is kept as a lead over
# START, so that a board's single precision has digits to spare.
_NAME, _LEAD, _PLAYS, _WINS, _BEST, _LAST = range(6)


def _changes(leads: list[float], ranks: list[int]) -> list[float]:
    surprises = [0.0] * len(leads)
    for one in range(len(leads)):
        for other in range(one):
            scored = 1 if ranks[one] < ranks[other] else 0.5 if ranks[one] == ranks[other] else 0
            surprise = scored - 1 / (1 + 10 ** ((leads[other] - leads[one]) / _SCALE))
            surprises[one] += surprise
            surprises[other] -= surprise
    return [_STEP * surprise / (len(leads) - 1) for surprise in surprises]


def rounded(rating: float) -> int:
    """Rounds halves up, the same on any Python."""
    return int(rating + 0.5)


def percent(wins: int, plays: int) -> int:
    return (200 * wins + plays) // (2 * plays)


class Ladder:
    """Everybody's ratings. With `room`, it holds so many people, and forgets the longest absent."""

    def __init__(self, room: int = 0) -> None:
        self._room = room or 1 << 29
        self.rungs: dict[str, list[Any]] = {}  # The key is a person.
        self.plays = self.forgotten = 0

    def add(self, play: Play) -> None:
        self.plays += 1
        rungs, ranks = [], []
        for seat, who in play.in_seat_order():
            rung = self.rungs.get(who) or self._newcomer(who, play.names[seat])
            rung[_PLAYS] += 1
            rung[_WINS] += seat in play.winners
            rung[_LAST] = self.plays
            if play.totals and play.beats(play.totals[seat], rung[_BEST]):
                rung[_BEST] = play.totals[seat]
            rungs.append(rung)
            ranks.append(play.ranks[seat])
        if play.is_rated:
            for rung, change in zip(rungs, _changes([rung[_LEAD] for rung in rungs], ranks)):
                rung[_LEAD] += change

    def _newcomer(self, who: str, name: str) -> list[Any]:
        if len(self.rungs) >= self._room:
            del self.rungs[min((rung[_LAST], each) for each, rung in self.rungs.items())[1]]
            self.forgotten += 1
        self.rungs[who] = [name, 0, 0, 0, None, 0]
        return self.rungs[who]

    def rating(self, who: str) -> float:
        return START + (self.rungs[who][_LEAD] if who in self.rungs else 0)

    def name(self, who: str) -> str:
        """Returns a person's name as it was first spelled."""
        return self.rungs[who][_NAME]

    def plays_and_wins(self, who: str) -> tuple[int, int]:
        return self.rungs[who][_PLAYS], self.rungs[who][_WINS]

    def best(self, who: str) -> int | None:
        return self.rungs[who][_BEST] if who in self.rungs else None

    def best_score(self, lowest_wins: bool) -> int | None:
        """Returns the best score of anybody on the ladder."""
        bests = [rung[_BEST] for rung in self.rungs.values() if rung[_BEST] is not None]
        return (min if lowest_wins else max)(bests) if bests else None

    def narrow_to(self, play: Play) -> None:
        """Spares memory by keeping only this game's players and a holder of the best score."""
        best_score, rungs = self.best_score(play.lowest_wins), self.rungs
        holder = [who for who, rung in rungs.items() if rung[_BEST] == best_score][:1]
        self.rungs = {who: rungs[who] for who in holder + list(play.seats) if who in rungs}

    def order(self) -> list[str]:
        """Returns the people best first: by rating, then wins, then name."""
        places = sorted([(-rung[_LEAD], -rung[_WINS], who) for who, rung in self.rungs.items()])
        return [place[-1] for place in places]

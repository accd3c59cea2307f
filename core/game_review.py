"""The review: what decided a game for one player."""

from typing import Any, Iterator, Sequence

from .game import Game
from .options import FULL
from .standings import Standings
from .timeline import Timeline

_MOST_FINDINGS = 6
_MOST_ROWS = 3


def in_points(count: int) -> str:
    return f"{count} point" + ("" if count == 1 else "s")


class Finding:
    """One thing that decided a game.

    `worth` ranks it. `picture` is a number for each seat, unless its game draws something else.
    """

    def __init__(self, kind: str, title: str, text: str, worth: int, picture: Any) -> None:
        self.kind, self.title, self.text = kind, title[:1].upper() + title[1:], text
        self.worth, self.picture = worth, picture
        self.facts: dict[str, Any] = {}  # A program reads these in place of the text.


class Review:
    """One player's review. Once `steps` has run out, `findings` has the weightiest first.

    This base compares the rows of the score, which any game has.
    """

    game: Game

    def __init__(self, timeline: Timeline[Game], seat: int) -> None:
        self.timeline, self.game, self.seat = timeline, timeline.game, seat
        self.standings = Standings(self.game)
        self.findings: list[Finding] = []
        self.figures: dict[str, Any] = {}  # A game adds figures of its own, for a program to read.

    def search(self) -> Iterator[int]:
        """Adds the game's own findings. Long work yields the percentage done."""
        return iter(())

    def steps(self) -> Iterator[int]:
        yield from self.search()
        if not self.findings:
            self.compare_rows()
        del self.findings[_MOST_FINDINGS:]

    def add(self, finding: Finding, **facts: Any) -> None:
        """Inserts a finding after those that weigh as much, as MicroPython's sort is not stable."""
        finding.facts = facts
        place = len([each for each in self.findings if each.worth >= finding.worth])
        self.findings.insert(place, finding)

    def has_lost(self) -> bool:
        return self.game.finished() and self.seat not in self.standings.winners

    def add_if_it_gains(
        self, finding: Finding, before: Sequence[int], after: Sequence[int], **facts: Any
    ) -> None:
        """Adds a finding if the change that its text names would have gained the player points.

        The change takes each seat's points from `before` to `after`.
        """
        seat, totals = self.seat, zip(self.standings.totals, before, after)
        finding.worth = gain = after[seat] - before[seat]
        if gain > 0:
            others = [total - old + new for total, old, new in totals]
            wins = self.has_lost() and others.pop(seat) > max(others)
            finding.text += f" would have brought you {in_points(gain)}" + and_the_win(wins)
            self.add(finding, gain=gain, wins=wins, **facts)

    def compare_rows(self) -> None:
        """Compares the player's rows with the winner's, or a winner's with the runner-up's."""
        game, standings, seat = self.game, self.standings, self.seat
        own_side = standings.with_team_mates([seat])
        rivals = [other for other in standings.order() if other not in own_side]
        if standings.table_names_winner or not rivals:
            return
        rival, rows, leads = rivals[0], standings.rows(), []
        gap = standings.merits[seat] - standings.merits[rival]
        way = 1 if standings.ranks[seat] <= standings.ranks[rival] else -1
        for place, (_, points) in enumerate(rows):
            merits = game.merits(list(points))
            leads.append((way * (merits[rival] - merits[seat]), place))
        for lead, place in sorted(leads)[:_MOST_ROWS]:
            if lead < 0:
                (label, points), name = rows[place], game.side_name(rival)
                deed = "gained {} on" if way > 0 else "lost {} to"
                text = f"You {deed.format(in_points(-lead))} {name} here."
                text += f" In all, the gap was {abs(gap)}."
                finding = Finding("row", label.replace("_", "-"), text, -lead, points)
                self.add(finding, row=label, rival=rival, lead=-lead * way)


def and_the_win(wins: bool) -> str:
    return ", and the win." if wins else "."


def review_of(timeline: Timeline[Game], seat: int) -> Review:
    """Returns the game's own kind of review where it has one, and every move was entered."""
    own = timeline.rules.review
    return own(timeline, seat) if own and timeline.game.detail == FULL else Review(timeline, seat)

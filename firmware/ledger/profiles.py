"""Counts one person's figures."""

from typing import Iterator

from core.club.ladder import Ratings, rounded
from core.club.paged_lists import Column
from core.club.play import Play
from core.club.profile import Profile
from core.period import Period
from firmware.ledger.cached_ladders import OverallLadder, may_have, moves_in
from firmware.ledger.play_order import PlayOrder, visit_history
from firmware.ledger.plays import as_plays
from firmware.saves.store import Store


def count_a_profile(store: Store, profile: Profile, period: Period | None) -> Iterator[int]:
    """Yields the percentage done."""
    return _of_a_period(store, profile, period) if period else _of_all_time(store, profile)


def _of_a_period(store: Store, profile: Profile, period: Period) -> Iterator[int]:
    """All of the period's games are read, since each rating rests on the others."""
    ratings = Ratings()

    def add(play: Play) -> None:
        ratings.add(play)
        if profile.who in play.seats:
            profile.add(play, rounded(ratings.rating(profile.who)))

    return visit_history(store, as_plays(add), period=period)


def _of_all_time(store: Store, profile: Profile) -> Iterator[int]:
    """Only this person's games are read. The ladder's log has those, with the ratings."""
    order, own = PlayOrder(store), _OwnGames(OverallLadder(store.storage), profile.who)
    yield from order.update()
    yield from own.overall.visit_the_log(order, own.follow)
    own.overall.figures.empty()  # A large club's ladder would leave no room for the figures.
    pages = len(own.numbers.pages)
    while own.numbers.pages:
        own.add_a_page_to(profile, order)
        if own.numbers.pages:
            yield 100 - 100 * len(own.numbers.pages) // pages


class _OwnGames:
    def __init__(self, overall: OverallLadder, who: str) -> None:
        self.overall, self._who, self._row = overall, who, -1
        self.numbers, self.ratings = Column(), Column()

    def follow(self, number: int, mark: int, best: int | None, moves: bytes) -> None:
        if self._row < 0:
            self._row = self.overall.figures.names.find(self._who)
        for row, rating, _ in moves_in(moves) if may_have(moves, self._row) else ():
            if row == self._row:
                self.numbers.append(number)
                self.ratings.append(rating)

    def add_a_page_to(self, profile: Profile, order: PlayOrder) -> None:
        """Frees the earliest page of games, since the figures grow as they are added."""
        numbers = self.numbers.pages.pop(0)
        ratings = dict(zip(numbers, self.ratings.pages.pop(0)))
        order.visit_these(numbers, as_plays(lambda play: profile.add(play, ratings[play.number])))

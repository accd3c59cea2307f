"""Brings ladders from where their files stop to where they are wanted, by reading history."""

from typing import Callable, Iterator

from core.club.ladder import Ladder
from core.club.play import Play
from firmware.ledger.cached_ladder import CachedLadder
from firmware.ledger.plays import play_of
from firmware.saves.history import NO_LIMIT
from firmware.saves.ladder_files import ALL
from firmware.saves.saved_game import SavedGame
from firmware.saves.store import Store

_GAMES_A_SLICE = 8


def visit_history(
    store: Store, visit: Callable[[SavedGame], object], above: int = 0, below: int = NO_LIMIT
) -> Iterator[int]:
    """Visits past games, oldest first. Yields the percentage done, unless it is over at once."""
    history, last = store.history(), 0
    for count, saved in enumerate(history.in_order(above, below)):
        visit(saved)
        if count % _GAMES_A_SLICE == _GAMES_A_SLICE - 1:
            last = last or min(below, history.last_number())
            yield 100 * (saved.number - above) // (last - above)


def count(store: Store, ladders: list[CachedLadder], below: int) -> Iterator[int]:
    reached = [below - 1 if below < NO_LIMIT else 0]

    def visit(saved: SavedGame) -> None:
        reached[0] = max(reached[0], saved.number)
        if play := play_of(saved):
            for cached in ladders:
                cached.add(play)

    yield from visit_history(store, visit, min([cached.through for cached in ladders]), below)
    for cached in ladders:
        cached.through = max(cached.through, reached[0])


class LadderUpdate:
    """The ladder of all games, and maybe that of one kind, as they stand before game `below`.

    Run one of its three kinds of steps to the end before reading them.
    """

    def __init__(self, store: Store, kind: str = ALL, below: int = NO_LIMIT) -> None:
        self._store, self._below = store, below
        self.overall = CachedLadder(ALL)
        self.own = CachedLadder(kind) if kind else self.overall
        self._ladders = [self.overall] + [self.own] * bool(kind)

    def steps(self) -> Iterator[int]:
        """Brings `own` up to date, to be shown.

        One new game alone is not worth a write, and may yet be corrected.
        """
        self.overall.read(self._store.storage, self._below)
        # Here the overall ladder only tells how far there is anything to count.
        if self.own is not self.overall:
            self.overall.ladder, self._ladders = Ladder(), [self.own]
            self.own.read(self._store.storage, self._below)
        yield from self._catch_up()
        for cached in self._ladders:
            cached.keep(self._store.storage, least=2)

    def steps_before_a_game(self) -> Iterator[int]:
        """Updates and stores the ladders, so that the game's ending has nothing to count."""
        for cached in self._ladders:
            yield 0
            cached.read(self._store.storage, self._below)
        yield from self._catch_up()
        for cached in self._ladders:
            yield 100
            cached.keep(self._store.storage)

    def steps_for_an_ending(self, play: Play) -> Iterator[int]:
        for cached in self._ladders:
            cached.read(self._store.storage, self._below, play)
        yield from self._catch_up()

    def _catch_up(self) -> Iterator[int]:
        overall, own = self.overall, self.own
        if own.through < overall.through:  # No game after the last of its kind can matter to `own`.
            last = overall.kinds.get(own.kind, (0, 0))[1]
            if last > own.through:
                yield from count(self._store, [own], last + 1)
            own.through = overall.through
        if overall.through + 1 < self._below:
            yield from count(self._store, self._ladders, self._below)

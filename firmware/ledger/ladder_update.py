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

    Run one of its three kinds of steps to the end before reading them. Each has only one whole
    ladder in memory at a time, since a game leaves no room for two of a large club.
    """

    def __init__(self, store: Store, kind: str = ALL, below: int = NO_LIMIT) -> None:
        self._store, self._below = store, below
        self.overall = CachedLadder(ALL)
        self.own = CachedLadder(kind) if kind else self.overall

    def steps(self) -> Iterator[int]:
        """Brings `own` up to date, to be shown.

        One new game alone is not worth a write, and may yet be corrected.
        """
        if self.own is not self.overall:
            # Here the overall ladder only tells how far there is anything to count.
            self.overall.read(self._store.storage, self._below)
            self.overall.ladder = Ladder()
        yield from self._catch_up(self.own)
        self.own.keep(self._store.storage, least=2)

    def steps_before_a_game(self) -> Iterator[int]:
        """Updates and stores the ladders, so that the game's ending has nothing to count."""
        for cached in (self.overall, self.own):
            yield 0
            yield from self._catch_up(cached)
            yield 100
            cached.keep(self._store.storage)
            cached.ladder = Ladder()

    def steps_for_an_ending(self, play: Play) -> Iterator[int]:
        for cached in (self.overall, self.own):
            yield from self._catch_up(cached, play)
            cached.ladder.narrow_to(play)

    def _catch_up(self, cached: CachedLadder, last_play: Play | None = None) -> Iterator[int]:
        cached.read(self._store.storage, self._below, last_play)
        overall = self.overall
        if cached.through < overall.through:  # No game after the last of its kind can matter to it.
            last = overall.kinds.get(cached.kind, (0, 0))[1]
            if last > cached.through:
                yield from count(self._store, [cached], last + 1)
            cached.through = overall.through
        if cached.through + 1 < self._below:
            yield from count(self._store, [cached], self._below)

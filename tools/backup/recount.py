"""Recounts the roster, the order of play and the ladders after a restore, to spare the device."""

from typing import Callable, Iterator, Sequence

from firmware.ledger.cached_best_scores import FEWEST_GAMES, CachedBestScores
from firmware.ledger.cached_count import cached_titles
from firmware.ledger.cached_ladders import cached_ladder
from firmware.ledger.play_order import PlayOrder
from firmware.ledger.roster import Roster
from firmware.saves import caches
from firmware.saves.caches import ALL
from firmware.saves.history import History
from firmware.saves.saved_game import SavedGame
from firmware.saves.store import Store
from firmware.saves.undated_games import UndatedGames

_MOST_KINDS = 12  # Each cached ladder may take a block of flash. The rest are counted on demand.


class _ParsedHistory(History):
    """History as it stood when `parse` ran. Every count goes through it all, so this is quicker."""

    def parse(self) -> Iterator[int]:
        """Yields the percentage done."""
        self._games: dict[int, SavedGame] = {}
        self._last = History(self._storage).last_number()
        for saved in super().games():
            self._games[saved.number] = saved
            yield 100 - 100 * saved.number // self._last

    def last_number(self) -> int:
        return self._last

    def games(self, with_hidden: bool = False) -> Iterator[SavedGame]:
        return (self._games[number] for number in sorted(self._games, reverse=True))

    def read_each(
        self, numbers: Sequence[int], take: Callable[[int, SavedGame | None], object]
    ) -> None:
        for number in numbers:
            take(number, self._games.get(number))


class _ParsedStore(Store):
    def __init__(self, store: Store) -> None:
        self.settings, self.storage, self.journals = store.settings, store.storage, store.journals
        self.parsed = _ParsedHistory(store.storage)

    def history(self) -> History:
        return self.parsed


def recount(device: Store) -> Iterator[int]:
    """Yields the percentage done."""
    store = _ParsedStore(device)
    for percent in store.parsed.parse():
        yield percent // 5
    for percent in Roster(store).build():
        yield 20 + percent // 20
    caches.clear(store.storage)
    for _ in UndatedGames(store).keep():
        yield 25
    order, titles = PlayOrder(store), cached_titles(store.storage)
    order.write()
    for percent in titles.count(order, len(order)):
        yield (100 + percent) // 4
    kinds = [titles.figures.names[row] for row in titles.figures.by_plays()[:_MOST_KINDS]]
    for kind in [ALL] + kinds:
        for percent in cached_ladder(store.storage, kind).count(order, len(order)):
            yield (300 + percent) // 4 if kind else (200 + percent) // 4
    for kind in kinds:
        if titles.figures.plays_in(titles.figures.names.find(kind)) >= FEWEST_GAMES:
            for _ in CachedBestScores(store.storage, kind).count(order, len(order)):
                yield 99

"""History in the order of play, which is not always that of the games' numbers."""

from typing import Callable, Iterable, Iterator, Sequence

from core.period import Period
from firmware.ledger.order_file import OrderFile, entry_for, kind_mark, number_in
from firmware.saves import caches
from firmware.saves.caches import ALL
from firmware.saves.saved_game import Place, SavedGame
from firmware.saves.store import Store
from firmware.saves.undated_games import UndatedGames

DAMAGED, NEWER = 1, 2
_LAST: Place = ("~", False, 0, "", "")  # This sorts after any game.
_GAMES_A_SLICE = 8
_GAMES_A_WRITE = 32


class PlayOrder:
    """Run `update` to its end before anything else. A place counts from 0, the earliest game."""

    def __init__(self, store: Store) -> None:
        self._store, self._history = store, store.history()
        self._file, self._undated = OrderFile(store.storage), UndatedGames(store)
        self._unfiled = {saved.number: saved for saved in store.unfiled()}

    def __len__(self) -> int:
        return self._file.count

    def is_stored(self) -> bool:
        """Tells whether these places will be the same after a power cut, for a cache to rest on."""
        return self._file.is_stored

    def trouble(self) -> int:
        """Returns DAMAGED or NEWER or both, where such games have been left out."""
        return self._file.flags | DAMAGED * self._history.damaged | NEWER * self._history.newer

    def update(self) -> Iterator[int]:
        """Takes in what has changed. Yields the percentage done, unless it is over at once."""
        file, storage = self._file, self._store.storage
        if not (storage.names("history") or file.through or self._unfiled):
            return
        if not file.through:
            caches.clear(storage)
            yield from self._undated.keep()
        moved = caches.kept(storage, caches.MOVED)
        if moved:
            self._take_out(moved)
            hidden = self._history.hidden()
            yield from self._put_in(self._history.read(n) for n in moved if n not in hidden)
        yield from self._put_in(self._history.by_number(file.through))
        for number in moved if file.is_stored else ():
            storage.remove(caches.name(caches.MOVED, number))
        if self._unfiled:
            file.is_stored = False
            self._take_out(list(self._unfiled))
            yield from self._put_in(self._unfiled.values())

    def lacks_at_most(self, number: int) -> bool:
        """Tells whether `update` would take in no game but the one with this number."""
        if self._file.through != number - 1 or caches.kept(self._store.storage, caches.MOVED):
            return False
        return not self._unfiled and self._history.last_number() <= number

    def write(self) -> None:
        """Stands in for `update` where there is no file yet, and memory for all of history."""
        self._insert([(self.place_of(saved), entry_for(saved)) for saved in self._history.games()])

    def _take_out(self, numbers: list[int]) -> None:
        entries = enumerate(self._file.entries(0, len(self)))
        changes = [(at, b"") for at, entry in entries if number_in(entry) in numbers]
        if changes:
            self._file.splice(changes, self._file.through)

    def _put_in(self, games: Iterable[SavedGame | None]) -> Iterator[int]:
        placed, last = [], 0
        for count, saved in enumerate(games):
            if saved:
                placed.append((self.place_of(saved), entry_for(saved)))
            if len(placed) == _GAMES_A_WRITE:
                self._insert(placed)
                placed = []
            if saved and count % _GAMES_A_SLICE == _GAMES_A_SLICE - 1:
                last = last or self._store.next_number()
                yield 100 * saved.number // last
        self._insert(placed)

    def _insert(self, placed: list[tuple[Place, bytes]]) -> None:
        file, changes, at, above = self._file, [], 0, None
        for place, entry in sorted(placed):
            if above is None or place > above:
                at = self.count_before(place, at)
                above = self._place_at(at)
            changes.append((at, entry))
        if changes or (file.through and file.flags != self.trouble()):
            file.flags = self.trouble()
            file.splice(changes, max([file.through] + [number_in(entry) for _, entry in changes]))

    def place_of(self, saved: SavedGame) -> Place:
        return self._undated.place(saved).place()

    def _place_at(self, at: int) -> Place:
        for saved in self.games(at, len(self)):
            if saved:
                return self.place_of(saved)
        return _LAST

    def count_before(self, place: Place, low: int = 0) -> int:
        """Returns how many games come before this place. The end is tried first."""
        high = len(self)
        middle = high - 1
        while low < high:
            if self._place_at(middle) < place:
                low = middle + 1
            else:
                high = middle
            middle = high - 1 if high == len(self) - 1 else (low + high) // 2
        return low

    def span(self, period: Period | None) -> tuple[int, int]:
        """Returns the places between which a period's games lie, with any undated ones."""
        if not period:
            return 0, len(self)
        start = self.count_before((period.since, False, 0, "", ""))
        return start, self.count_before((period.until + "~", False, 0, "", ""), start)

    def latest_moment(self) -> str:
        for saved in self.newest_first():
            if saved:
                return self.place_of(saved)[0]
        return ""

    def game(self, number: int) -> SavedGame | None:
        return self._unfiled.get(number) or self._history.read(number)

    def _read(self, entry: bytes, mark: bytes) -> SavedGame | None:
        if not entry.endswith(mark):
            return None
        saved = self.game(number_in(entry))
        self._history.damaged |= not saved
        return saved

    def games(self, start: int, stop: int, kind: str = ALL) -> Iterator[SavedGame | None]:
        """Yields the game at each place, or None where it is damaged or surely of another kind."""
        mark = kind_mark(kind) if kind else b""
        return (self._read(entry, mark) for entry in self._file.entries(start, stop))

    def newest_first(self, skipping: int = 0, kind: str = ALL) -> Iterator[SavedGame | None]:
        mark = kind_mark(kind) if kind else b""
        for stop in range(len(self) - skipping, 0, -_GAMES_A_SLICE):
            for entry in reversed(list(self._file.entries(max(stop - _GAMES_A_SLICE, 0), stop))):
                yield self._read(entry, mark)

    def visit(
        self, visit: Callable[[SavedGame], object], start: int, stop: int, kind: str = ALL
    ) -> Iterator[int]:
        """Visits the games in a range. Yields the percentage done, unless it is over at once."""
        mark, numbers = kind_mark(kind) if kind else b"", []

        def visit_its_own(saved: SavedGame) -> None:
            if kind in (ALL, saved.kind()):
                visit(saved)

        for done, entry in enumerate(self._file.entries(start, stop)):
            if entry.endswith(mark):
                numbers.append(number_in(entry))
            if len(numbers) == _GAMES_A_SLICE:
                self.visit_these(numbers, visit_its_own)
                numbers = []
                yield 100 * done // (stop - start)
        self.visit_these(numbers, visit_its_own)

    def visit_these(self, numbers: Sequence[int], visit: Callable[[SavedGame], object]) -> None:
        """Visits the games with these numbers, but for any that is damaged."""

        def take(number: int, saved: SavedGame | None) -> None:
            if saved := self._unfiled.get(number) or saved:
                visit(saved)
            else:
                self._history.damaged = True

        self._history.read_each(numbers, take)


def visit_history(
    store: Store,
    visit: Callable[[SavedGame], object],
    kind: str = ALL,
    period: Period | None = None,
) -> Iterator[int]:
    """Visits all past games, or those of one kind or period, in order. Yields the percentage."""
    order = PlayOrder(store)
    yield from order.update()
    start, stop = order.span(period)
    yield from order.visit(
        lambda saved: (not period or period.includes(saved.date)) and visit(saved),
        start,
        stop,
        kind,
    )

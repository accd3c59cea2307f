"""A count over history, such as a ladder, and the file that caches it."""

from typing import Any, BinaryIO, Callable, Generic, Iterator, TypeVar

from core.club.figures import Figures, Titles
from firmware.ledger.play_order import PlayOrder
from firmware.ledger.plays import play_of
from firmware.saves import caches, documents, envelopes
from firmware.saves.caches import ALL
from firmware.saves.saved_game import SavedGame
from hal.storage import Bytes, Storage

F = TypeVar("F", bound=Figures)


def _next_part(file: BinaryIO) -> dict[str, Any]:
    return documents.unpack_object(envelopes.read_next(file))


class CachedCount(Generic[F]):
    """`figures` has counted the first `through` games in the order of play, or those of a kind."""

    def __init__(self, storage: Storage, stem: str, kind: str, blank: Callable[[], F]) -> None:
        self._storage, self._stem, self._kind, self._blank = storage, stem, kind, blank
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.figures, self.through = self._blank(), 0
        self._notes: dict[str, Any] = {}  # A subclass may keep these with the figures.

    def is_behind(self, stop: int) -> bool:
        return stop > max(caches.kept(self._storage, self._stem) + [0])

    def count(self, order: PlayOrder, stop: int, keeps: bool = True) -> Iterator[int]:
        """Counts the first `stop` games, from where a file ends. Yields the percentage done."""
        self._read(stop)
        yield from self._count_on(order, stop, keeps)

    def _count_on(self, order: PlayOrder, stop: int, keeps: bool) -> Iterator[int]:
        self._keeps = keeps and order.is_stored() and self.is_behind(stop)
        yield from order.visit(self.add, self.through, stop, self._kind)
        self.through = stop
        if self._keeps:
            self.keep()

    def add(self, saved: SavedGame) -> None:
        if play := play_of(saved):
            self.figures.add(play)

    def _read(self, stop: int) -> None:
        """Reads the latest file that does not go past `stop`. One that is damaged is removed."""
        through = max([n for n in caches.kept(self._storage, self._stem) if n <= stop] + [0])
        if not through:
            return
        name, figures = caches.name(self._stem, through), self._blank()
        try:
            with self._storage.open(name) as file:
                head = _next_part(file)
                if head["columns"] != len(figures.columns):
                    raise ValueError
                for _ in range(head["pages"]):
                    figures.add_page(_next_part(file)["page"])
        except (ValueError, LookupError, documents.Newer):
            self._storage.remove(name)
            return
        if head["kind"] == self._kind:
            figures.plays = head["plays"]
            self.figures, self.through, self._notes = figures, through, head

    def keep(self) -> None:
        """Writes the file, if there is room."""
        try:
            self._storage.replace(caches.name(self._stem, self.through), self._packed())
            for through in set(caches.kept(self._storage, self._stem)) - {self.through}:
                self._storage.remove(caches.name(self._stem, through))
        except OSError:
            pass

    def _packed(self) -> Iterator[Bytes]:
        """A file is split into envelopes, so that it is never in memory whole."""
        figures, pages = self.figures, len(self.figures.names.pages)
        head = dict(self._notes, kind=self._kind, plays=figures.plays, pages=pages)
        yield from documents.pack(dict(head, columns=len(figures.columns)))
        for count in range(pages):
            yield from documents.pack({"page": figures.page(count)})


def cached_titles(storage: Storage) -> CachedCount[Titles]:
    return CachedCount(storage, caches.TITLES, ALL, Titles)

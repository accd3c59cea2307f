"""After games have been put on a device: the counting that it would otherwise do itself, slowly."""

from typing import Iterator

from firmware.books.book import Book
from firmware.books.counting import Books, count
from firmware.books.roster import Roster
from firmware.saves.history import NO_LIMIT
from firmware.saves.store import Store

_MOST_KINDS = 12  # each may take a block of flash, and the rest are counted when they are wanted


def settle(store: Store) -> Iterator[int]:
    """Yields the percentage done."""
    for percent in Roster(store).build():
        yield percent // 3
    books = Books(store)
    for percent in books.steps():
        yield (100 + percent) // 3
    by_kind = [Book(kind) for kind in books.overall.by_plays()[:_MOST_KINDS]]
    for book in by_kind:
        book.read(store.storage, NO_LIMIT)
    for percent in count(store, by_kind, NO_LIMIT) if by_kind else ():
        yield (200 + percent) // 3
    for book in [books.overall] + by_kind:
        book.keep(store.storage)

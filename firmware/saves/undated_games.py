"""Part of the migration: the day and time that an undated game of version 4 or before follows.

That is the latest date among the games with lower numbers. The answers are found once and kept in
a small file, so that history need not be rewritten and no later change can move an old game.
"""

from typing import Iterator

from core import dates
from firmware.saves import documents, journal_head
from firmware.saves.saved_game import SavedGame
from firmware.saves.store import Store

FILE = "undated"
_GAMES_A_SLICE = 8


def _lacks_a_place(saved: SavedGame) -> bool:
    return bool(saved.first_number) and not (saved.date or saved.follows)


class UndatedGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Each step has the first number from which games follow a moment, and that moment.
        self._steps: list[tuple[int, str]] | None = None

    def keep(self) -> Iterator[int]:
        """Writes the file if there is none, and yields the percentage done."""
        storage = self._store.storage
        if not storage.has(FILE):
            yield from self._find()
            try:
                storage.insist(
                    lambda: storage.replace(FILE, documents.pack({"steps": self._steps}))
                )
            except OSError:
                pass  # They are found again the next time.

    def place(self, saved: SavedGame) -> SavedGame:
        """Gives the game what it follows, if it lacks that."""
        if _lacks_a_place(saved):
            moments = [moment for first, moment in self._read() if first <= saved.number]
            saved.follows = max(moments + [dates.FIRST_RELEASE])
        return saved

    def _read(self) -> list[tuple[int, str]]:
        storage = self._store.storage
        if self._steps is None and storage.has(FILE):
            try:
                self._steps = documents.unpack_object(storage.read(FILE))["steps"]
            except (ValueError, documents.Newer):
                pass
        for _ in self._find() if self._steps is None else ():
            pass
        return self._steps or []

    def _find(self) -> Iterator[int]:
        steps: list[tuple[int, str]] = []
        latest = noted = dates.FIRST_RELEASE
        last = self._store.next_number()
        for count, saved in enumerate(self._by_number()):
            if _lacks_a_place(saved) and latest != noted:
                steps.append((saved.number, latest))
                noted = latest
            latest = max(latest, dates.moment_of(saved.date))
            if count % _GAMES_A_SLICE == _GAMES_A_SLICE - 1:
                yield 100 * saved.number // last
        self._steps = steps

    def _by_number(self) -> Iterator[SavedGame]:
        journals = self._store.journals
        waiting = sorted([(journal_head.number_in(each), name) for name, each in journals.items()])
        for past in self._store.history().by_number():
            while waiting and waiting[0][0] < past.number:
                if saved := journal_head.peek(journals[waiting.pop(0)[1]]):
                    yield saved
            yield past
        for _, name in waiting:
            if saved := journal_head.peek(journals[name]):
                yield saved

"""Puts copies of games on a device, without losing anything that either side holds."""

from typing import Iterator

from core import dates, games
from core.standings import Standings
from firmware.saves import journal_head, recovery
from firmware.saves.saved_game import SavedGame
from firmware.saves.store import Store
from tools.backup.comparison import EARLIER, LATER, SAME, by_game, compare, latest, place_in_time
from tools.backup.copies import Copy
from tools.backup.export import stored_games

# A higher number is replaced, so that a device that counts on from there has far to go.
_HIGHEST_KEPT = 999_999


def _in_order(copies: list[Copy]) -> list[Copy]:
    """Sorts copies by time. The index breaks ties, since MicroPython's sort is not stable."""
    places = [(place_in_time(copy.saved), index) for index, copy in enumerate(copies)]
    return [copies[place[-1]] for place in sorted(places)]


def _to_continue(copies: list[Copy]) -> list[SavedGame]:
    """Returns the newest unfinished game of each kind, judged by date if all have one."""
    newest = []
    for name in games.NAMES:
        own = [copy.saved for copy in copies if copy.saved.game == name and not copy.saved.finished]
        own = [saved for saved in own if saved.counts] or own
        if own:
            dated = all(saved.date for saved in own)
            ages = [(dates.in_utc(each.date) if dated else "", at) for at, each in enumerate(own)]
            newest.append(own[max(ages)[1]])
    return newest


def _named(saved: SavedGame) -> str:
    return f"game {saved.number} ({games.title(saved.game, saved.options)})"


class Merge:
    """One merge into a device's games. Run `steps` to its end, and then read what happened."""

    def __init__(self, store: Store, incoming: list[Copy], on_screen: int = 0) -> None:
        """The game whose number is `on_screen` stays in play, even if a copy finishes it."""
        self._store, self._incoming, self._on_screen = store, incoming, on_screen
        self.added = self.skipped = self._refused = 0
        self.updated: list[int] = []  # The numbers of the device's changed games go here.
        self._said: list[str] = []

    def steps(self) -> Iterator[int]:
        """Merges one game at a time, and yields the percentage done."""
        trouble: list[str] = []
        stored = list(stored_games(self._store, trouble))
        self._here = by_game([Copy(saved) for saved in stored])
        for copy in self._incoming:
            copy.take_former_id(self._here)
        groups, copies = by_game(self._incoming), []
        for copy in _in_order(self._incoming):
            if copy.key() in groups:
                copies += latest(groups.pop(copy.key()))
                yield 0
        self.skipped = len(self._incoming) - len(copies)
        self._number(copies, stored, bool(trouble))
        self._continued = _to_continue(copies)
        for done, copy in enumerate(copies):
            try:
                self._merge(copy)
            except OSError:
                self._refused += 1
            yield 100 * (done + 1) // len(copies)
        while self._store.sweep():
            pass

    def _number(self, copies: list[Copy], stored: list[SavedGame], some_unread: bool) -> None:
        """Reserves each free number for the first new game that has it, and clears the others."""
        self._last = self._store.next_number() - 1
        taken = set([saved.number for saved in stored] + self._store.history().hidden())
        lowest = self._last + 1 if some_unread else 1  # An unread game has a number too.
        for copy in copies:
            number = copy.saved.number
            if copy.key() in self._here or number in taken or not lowest <= number <= _HIGHEST_KEPT:
                copy.saved.number = 0
            else:
                taken.add(number)
                self._last = max(self._last, number)

    def _merge(self, copy: Copy) -> None:
        saved, here = copy.saved, self._here.setdefault(copy.key(), [])
        orders = [compare(copy, other) for other in here]
        if SAME in orders:
            self.skipped += 1
        elif EARLIER in orders:
            ours = _named(here[orders.index(EARLIER)].saved)
            self._said.append(f"Left {ours} as it is: the device's copy is the later one.")
        elif LATER in orders:
            saved.number = here[orders.index(LATER)].saved.number
            self._put(saved)
            here[orders.index(LATER)] = copy
            self.updated.append(saved.number)
            self._said.append(f"Updated {_named(saved)}.")
            self._count_only(saved, here)
        else:
            self._add(copy, here)

    def _add(self, copy: Copy, rivals: list[Copy]) -> None:
        """Adds a game. Among copies that differ, the new one counts if it is finished."""
        saved = copy.saved
        if not saved.finished and any(rival.saved.counts for rival in rivals):
            saved.counts = False
            saved.revision_checksum = saved.checksum()  # The game keeps the revision of its file.
        if not saved.number:
            self._last = saved.number = self._last + 1
        self._put(saved)
        self.added += 1
        rivals.append(copy)
        self._count_only(saved, rivals)
        if len(rivals) > 1:
            counted = [f"only game {r.saved.number}" for r in rivals if r.saved.counts]
            self._said.append(
                f"Kept both copies of {_named(rivals[0].saved)}, since neither follows from the"
                f" other. The new one is game {saved.number}, and {(counted + ['neither'])[0]}"
                " counts."
            )

    def _count_only(self, saved: SavedGame, copies: list[Copy]) -> None:
        for other in [copy.saved for copy in copies if copy.saved is not saved]:
            if saved.counts and other.counts:
                other.keep_revision()
                other.counts = False
                self._rewrite(other)
                self.updated.append(other.number)

    def _rewrite(self, saved: SavedGame) -> None:
        """Saves one of the device's own games again, in history, in its journal or in both."""
        journal, history = self._store.journals[saved.game], self._store.history()
        filed = history.find(saved.number)
        if filed:
            saved.take_outcome(Standings(Copy(saved).played().game))
            saved.finished = filed.finished
            history.put(saved)
        if journal_head.number_in(journal) == saved.number and not journal.damaged:
            journal.write(saved)

    def _put(self, saved: SavedGame) -> None:
        """Stores a game in its new place before removing it from the old one. Raises OSError."""
        journal, history = self._store.journals[saved.game], self._store.history()
        in_play = journal_head.number_in(journal) == saved.number
        if in_play and journal.damaged:
            recovery.set_aside(journal, recovery.read(journal))
        if not saved.finished and (in_play or (saved in self._continued and self._is_free(saved))):
            journal.write(saved)
            journal.unfiled = None
            history.remove(saved.number)
            return
        history.put(saved)
        if in_play:
            journal.delete()
            if saved.number == self._on_screen:
                journal.write(saved)

    def _is_free(self, saved: SavedGame) -> bool:
        """Returns whether no game of this kind is in play. One that history also has is over."""
        journal = self._store.journals[saved.game]
        if not journal.exists():
            return True
        old = journal_head.number_in(journal) and recovery.read(journal)
        return bool(old and not journal.damaged and recovery.is_filed(journal, old))

    def remarks(self) -> list[str]:
        full = [f"Storage is full: {self._refused} not stored."] if self._refused else []
        return self._said + full

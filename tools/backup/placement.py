"""Stores merged games on a device: under which number, and in history or as the game in play."""

from typing import Iterator

from core import dates
from core.club.names import person
from firmware.saves import caches, clashes, documents, journal_head, recovery
from firmware.saves.history import GAMES_A_FILE, History, file_name, packed
from firmware.saves.journal import Journal
from firmware.saves.saved_game import SavedGame
from firmware.saves.store import Store

# A higher number is replaced, so that a device that counts on from there has far to go.
_HIGHEST_KEPT = 999_999


def number(store: Store, new: list[SavedGame], stored: list[SavedGame]) -> None:
    """Leaves each free number to the first new game that has it. The others follow, by date."""
    history, last = store.history(), store.next_number() - 1
    taken = set([saved.number for saved in stored] + history.hidden())
    unread = [j for j in store.journals.values() if j.exists() and not journal_head.number_in(j)]
    for _ in history.games() if new else ():
        pass
    lowest = last + 1 if history.newer or unread else 1  # A newer version's game has a number too.
    places = sorted(
        [
            (saved.number or _HIGHEST_KEPT + 1, dates.in_utc(saved.date) or "~", at)
            for at, saved in enumerate(new)
        ]
    )
    renumbered = []
    for saved in [new[at] for _, _, at in places]:
        if saved.number in taken or not lowest <= saved.number <= _HIGHEST_KEPT:
            renumbered.append(saved)
        else:
            taken.add(saved.number)
            last = max(last, saved.number)
    for count, saved in enumerate(renumbered):
        saved.number = last + 1 + count


def to_continue(changed: list[SavedGame]) -> list[SavedGame]:
    """Returns the latest unfinished game of each kind."""
    by_kind: dict[tuple[str, str], list[SavedGame]] = {}
    for saved in [saved for saved in changed if not (saved.finished or saved.is_deleted())]:
        by_kind.setdefault((saved.game, person(saved.kind())), []).append(saved)
    return [
        max(own, key=lambda saved: (bool(saved.counts), saved.place()[:3], saved.number))
        for own in by_kind.values()
    ]


def put(store: Store, versions: list[SavedGame], may_continue: bool, on_screen: int) -> None:
    """Stores a game in its new place before removing it from the old one. Raises OSError."""
    saved, others = versions[0], versions[1:]
    journal, history = store.journal_for(saved), store.history()
    in_play = journal_head.number_in(journal) == saved.number
    if others:
        clashes.keep(store.storage, saved.number, others)
    if in_play and journal.damaged:
        recovery.set_aside(journal, recovery.read(journal))
    goes_on = not (saved.finished or saved.is_deleted())
    if goes_on and (in_play or (may_continue and _is_free(journal))):
        journal.write(saved)
        journal.unfiled = None
        history.remove(saved.number)
    else:
        history.put(saved)
        if in_play:
            journal.delete()
            if saved.number == on_screen and not saved.is_deleted():
                journal.write(saved)
    if not others:
        clashes.keep(store.storage, saved.number, [])


def put_whole_files(store: Store, new: list[SavedGame]) -> Iterator[list[SavedGame]]:
    """Writes each file of history that only these games are in, and yields its games.

    That is far quicker than a `put` for each. It stops at the first file that finds no room.
    """
    storage = store.storage
    files: dict[int, list[SavedGame]] = {}
    for saved in new:
        files.setdefault(saved.number // GAMES_A_FILE, []).append(saved)
    for file_number, own in sorted(files.items()):
        if storage.has(file_name(file_number)):
            continue
        try:
            caches.clear(storage)
            for saved in own:
                clashes.keep(storage, saved.number, [])
            storage.replace(file_name(file_number), [p for saved in own for p in packed(saved)])
        except OSError:
            return
        yield own


def remove(store: Store, saved: SavedGame) -> None:
    """Removes a second entry for a game that is stored under another number. Raises OSError."""
    if journal_head.number_in(journal := store.journal_for(saved)) == saved.number:
        journal.delete()
    store.history().remove(saved.number)
    clashes.keep(store.storage, saved.number, [])


def _is_free(journal: Journal) -> bool:
    """Returns whether no game of this kind is in play. One that history also has is over."""
    if not journal.exists():
        return True
    old = journal_head.number_in(journal) and recovery.read(journal)
    return bool(old and not journal.damaged and recovery.is_filed(journal, old))


def set_damage_aside(store: Store) -> bool:
    """Keeps a copy of each damaged file of history, and leaves only its sound games in it."""
    storage, has_found_any = store.storage, False
    for file_number in [int(name) for name in storage.names("history") if name.isdigit()]:
        history, name = History(storage), file_name(file_number)
        sound = [saved for saved, _, _ in history.walk(file_number)]
        if history.damaged and not history.newer:
            has_found_any = True
            documents.set_aside(storage, [name])
            if sound:
                storage.replace(
                    name, [piece for saved in reversed(sound) for piece in packed(saved)]
                )
            else:
                storage.remove(name)
    return has_found_any

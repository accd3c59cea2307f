"""Gives a person another name in every game. If the name is somebody else's, the two are merged.

The request is stored first and removed last. Every step can be taken twice, so after a power cut
the renaming is simply done again.
"""

from typing import Iterator

from core.club.names import person
from core.club.play import seats_of
from firmware.ledger.roster import Roster
from firmware.saves import documents, lineup, recovery
from firmware.saves.saved_game import SavedGame
from firmware.saves.setting_list import MARKS
from firmware.saves.store import RENAMING, Store


def begin(store: Store, who: str, name: str) -> None:
    """Stores the request, for `finish` to carry out. Raises OSError."""
    store.storage.replace(RENAMING, documents.pack({"who": who, "name": name}))


def finish(store: Store) -> Iterator[int]:
    """Carries out the request, yielding the percentage done. After an OSError it is still due."""
    try:
        wish = documents.unpack_object(store.storage.read(RENAMING))
    except documents.Newer:
        return
    except ValueError:
        # No game is harmed, and the renaming can be asked for again.
        store.storage.remove(RENAMING)
        return
    who, name = wish["who"], wish["name"]
    _in_games_in_play(store, who, name)
    yield from store.rewrite_old_history()
    yield from store.history().change_all(lambda saved: _rename(saved, who, name))
    _in_the_roster(store, who, name)
    _require_saved(store)
    store.storage.remove(RENAMING)


def _require_saved(store: Store) -> None:
    if store.settings.unsaved:
        raise OSError


def _rename(saved: SavedGame, who: str, name: str) -> bool:
    """Renames a person in one game, and tells whether it changed.

    No two players share a name, so a second seat of that person becomes a guest's.
    """
    own = seats_of(who, saved.names, saved.options)
    names = [name if seat in own else each for seat, each in enumerate(saved.names)]
    if names == saved.names:
        return False
    guests = saved.guests()
    alike = [seat for seat, each in enumerate(names) if each == name and seat not in guests]
    keeps = [seat for seat in alike if seat not in own] + own
    saved.reseat(names, guests + [seat for seat in alike if seat != keeps[0]])
    return True


def _in_games_in_play(store: Store, who: str, name: str) -> None:
    for journal in store.journals.values():
        try:
            saved = recovery.read(journal)
        except documents.Newer:
            continue
        if saved and not journal.damaged and _rename(saved, who, name):
            journal.write(saved)
        if journal.unfiled:
            _rename(journal.unfiled, who, name)


def _in_the_roster(store: Store, who: str, name: str) -> None:
    """Renames a person on the roster. In a merge, the other person's colour and mark stay."""
    roster, settings, becomes = Roster(store), store.settings, person(name)
    if who not in roster:
        return
    old_name = roster.name(who)
    if becomes == who or becomes not in roster:
        if mark := settings.entries(MARKS).get(old_name, ""):
            settings.update(MARKS, {name: mark})
        roster.put(name, roster.colour(who), roster.is_retired(who))
    names = [name if person(each) == who else each for each in lineup.remembered(settings)]
    roster.seat(["" if each in names[:seat] else each for seat, each in enumerate(names)])
    _require_saved(store)  # Once the old name is off the roster, none of this is done again.
    if becomes != who:
        roster.remove(who)
    elif old_name != name:
        settings.remove(MARKS, old_name)

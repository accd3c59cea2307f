"""Reads journals back, as far as they are sound, and from history where that is sounder."""

from core.move_log import entry_end, entry_start
from firmware.saves import documents, journal_head
from firmware.saves.envelopes import envelope_end
from firmware.saves.history import History
from firmware.saves.journal import ENTRY, REDO, REVISION, UNDO, Journal
from firmware.saves.saved_game import SavedGame


def read(journal: Journal) -> SavedGame | None:
    """Returns the soundest copy of the game in play. Changes nothing in storage. Raises Newer."""
    journal.damaged = False
    if journal.unsaved or not journal.exists():
        return journal.unsaved
    saved = _up_to_any_damage(journal)
    filed = saved and History(journal.storage).find(saved.number)
    if not (saved and filed and filed.id == saved.id):
        return saved
    if filed.end > saved.end and saved.log[: filed.end] == filed.log and not journal.damaged:
        return saved  # The game's end was undone, and history has yet to remove it.
    if saved.revision() in filed.lineage()[:-1]:  # The game was changed in history.
        journal.is_outdated = True
        return filed
    if filed.end > saved.end and filed.log[: len(saved.log)] == saved.log:
        journal.damaged = True  # Its last envelopes are gone, which no checksum can show.
    return filed if journal.damaged else saved


def _up_to_any_damage(journal: Journal) -> SavedGame | None:
    head = journal_head.read(journal)
    if not head:
        journal.damaged = True
        return None
    saved, first, journal.chain = head
    saved.log = bytearray(saved.log)
    journal.segment, journal.used = first, 0
    for count, segment in enumerate([n for n in journal.segments() if n >= first]):
        journal.segment = segment
        if segment != first + count or not _read_segment(journal, saved):
            journal.damaged = True
            break
    return saved


def _read_segment(journal: Journal, saved: SavedGame) -> bool:
    data, at, log = journal.storage.read(journal.name(journal.segment)), 0, saved.log
    while at < len(data):
        end = envelope_end(data, at, journal.chain)
        if end < 0:
            return False
        if data[at] == ENTRY:
            log[saved.end :] = data[at + 3 : end - 4]
            saved.end = len(log)
        elif data[at] == UNDO and saved.end:
            saved.end = entry_start(log, saved.end)
        elif data[at] == REDO and saved.end < len(log):
            saved.end = entry_end(log, saved.end)
        elif data[at] == REVISION:
            saved.keep_revision()
        else:
            return False
        at, journal.chain = end, data[end - 4 : end]
    journal.used = len(data)
    return True


def set_aside(journal: Journal, sound: SavedGame | None) -> None:
    """Keeps a copy of a damaged journal, and begins it again from what is sound. Raises OSError."""
    names = [journal.head] + [journal.name(segment) for segment in journal.segments()]
    documents.set_aside(journal.storage, names)
    if not sound:
        journal.delete()
    journal.unsaved, journal.damaged = sound, False


def is_filed(journal: Journal, saved: SavedGame) -> bool:
    """Tells whether history has the journal's game just as it stands."""
    filed = History(journal.storage).find(saved.number)
    return filed is not None and filed.revision() == saved.revision()

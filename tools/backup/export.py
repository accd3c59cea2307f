"""Exports each of a device's games as a record."""

from typing import Any, Iterator

from core import games
from firmware.saves import documents, recovery
from firmware.saves.saved_game import SavedGame
from firmware.saves.store import Store
from tools.backup.copies import Copy


def stored_games(store: Store, trouble: list[str]) -> Iterator[SavedGame]:
    """Yields the games in play, then history. What cannot be read is noted in `trouble`."""
    in_play = []
    for name in games.NAMES:
        journal = store.journals[name]
        try:
            saved = recovery.read(journal)
        except documents.Newer:
            trouble.append(f"the {name} game in play is from a newer version, and was skipped")
            continue
        if journal.damaged:
            whole = saved and saved.finished
            read = "its whole copy in History" if whole else "any part before that"
            trouble.append(f"the {name} game in play is damaged; {read} was read")
        if saved:
            in_play.append(saved.number)
            yield saved
    history = store.history()
    for saved in history.games():
        if saved.number not in in_play:
            yield saved
    if history.damaged:
        trouble.append("part of the history is damaged, and was skipped")
    if history.newer:
        trouble.append("games from a newer version were skipped")


def export(store: Store, trouble: list[str]) -> Iterator[dict[str, Any]]:
    return (record for _, record in copies_with_records(store, trouble))


def copies_with_records(store: Store, trouble: list[str]) -> Iterator[tuple[Copy, dict[str, Any]]]:
    for saved in stored_games(store, trouble):
        copy = Copy(saved)
        try:
            record = copy.record()
        except Exception:  # The checksums were sound, but the entries make no sense.
            trouble.append(f"game {saved.number} ({saved.game}) is damaged, and was skipped")
        else:
            yield copy, record


def file_name(record: dict[str, Any]) -> str:
    return "{:04d}-{}.json".format(record["number"], record["game"])

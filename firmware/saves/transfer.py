"""Stored games to records and back, for `pull`, `push` and the browser. Not deployed to boards."""

from binascii import crc32
from typing import Any, Iterator

from core import BadRecord, games, records
from core.reading import Reading
from core.standings import Standings
from core.timeline import Timeline
from firmware.saves import documents, recovery
from firmware.saves.saved_game import SavedGame
from firmware.saves.store import Store

_MOST_BYTES = 8000  # of what a record can vary: a board must hold a game in one piece


def stored_games(store: Store, trouble: list[str]) -> Iterator[SavedGame]:
    """Games in play, then history. What cannot be read is noted in `trouble`."""
    in_play = []
    for name in games.NAMES:
        journal = store.journals[name]
        try:
            saved = recovery.read(journal)
        except documents.Newer:
            trouble.append(f"the {name} game in play is from a newer version, and was skipped")
            continue
        if journal.damaged:
            trouble.append(f"the {name} game in play is damaged; any part before that was read")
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
    for saved in stored_games(store, trouble):
        try:
            rules = records.format_of(saved.game).rules
            timeline = Timeline(rules, rules.start(saved.names, saved.options), saved.log)
            for _ in timeline.play_to(saved.end):
                pass
            about = {"number": saved.number, "id": saved.id, "date": saved.date, "note": saved.note}
            record = records.write(timeline, saved.colours, about)
        except Exception:  # sound checksums around entries that make no sense
            trouble.append(f"game {saved.number} ({saved.game}) is damaged, and was skipped")
        else:
            yield record


def file_name(record: dict[str, Any]) -> str:
    return "{:04d}-{}.json".format(record.get("number", 0), record["game"])


def play_id(reading: Reading[Any]) -> str:
    """The record's own, or else one that its content always gives."""
    content = "\n".join([reading.game.NAME, reading.date, reading.note] + reading.names).encode()
    return reading.id or f"{crc32(content + reading.timeline.log):08x}"


def from_record(record: Any) -> SavedGame:
    """Raises BadRecord."""
    reading = records.read(record)
    game, standings = reading.game, Standings(reading.game)
    saved = SavedGame(game.NAME, game.names, reading.colours, game.options)
    saved.log, saved.end = reading.timeline.log, reading.timeline.end
    saved.number, saved.date, saved.note = reading.number, reading.date, reading.note
    saved.id = play_id(reading)
    saved.finished, saved.totals, saved.ranks = game.finished(), standings.totals, standings.ranks
    defaults = reading.timeline.rules.start(game.names, {}).options
    chosen = {key: value for key, value in game.options.items() if value != defaults[key]}
    if len(saved.log) + len(repr((saved.names, chosen, saved.note)).encode()) > _MOST_BYTES:
        raise BadRecord("record: too long for a handheld; shorten its note")
    return saved


def add(store: Store, incoming: list[SavedGame]) -> int:
    """Store the games that are not there yet, and return how many. Raises OSError."""
    known = {saved.id for saved in stored_games(store, [])}
    number, added = store.next_number(), 0
    for _, _, saved in sorted((s.number or 1 << 29, i, s) for i, s in enumerate(incoming)):
        if saved.id in known:
            continue
        known.add(saved.id)
        saved.number = max(saved.number, number)
        number, added = saved.number + 1, added + 1
        journal = store.journals[saved.game]
        unfinished = [s for s in incoming if s.game == saved.game and not s.finished]
        newest = not saved.finished and all(s.number <= saved.number for s in unfinished)
        if newest and not journal.exists():
            journal.write(saved)
        else:
            store.history().put(saved)
    return added

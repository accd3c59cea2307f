"""One copy of a game, from a device or a file, and the record that stands for it."""

from binascii import crc32
from typing import Any, Iterator

from core import dates, games, records
from core.options import GUESTS
from core.records.fields import squash
from core.records.reading import Reading
from core.standings import Standings
from core.timeline import Timeline
from firmware.saves.saved_game import SavedGame, with_new_revision
from tools.backup.json_checksum import json_checksum

_NOT_CHECKSUMMED = ("revision", "number")  # A game is the same under another number.


class Copy:
    def __init__(self, saved: SavedGame) -> None:
        self.saved = saved
        self.is_edited = False  # The file was edited by hand after it left the device.
        self.former_id = ""  # Release ca7d2ee gave this id to a record that has none.

    def key(self) -> tuple[str, str]:
        """Returns a key that all copies of one game share."""
        return self.saved.game, self.saved.id

    def take_former_id(self, others: "dict[tuple[str, str], list[Copy]]") -> None:
        """Takes the former id if one of the `others` is this game under that id."""
        for other in others.get((self.saved.game, self.former_id), ()):
            if other.start().game.options == self.saved.options:
                self.saved.id = self.former_id

    def start(self) -> Timeline[Any]:
        """Returns the timeline as it stands before the first entry."""
        saved = self.saved
        rules = records.format_of(saved.game).rules
        log = bytearray(saved.log[: saved.end])
        return Timeline(rules, rules.start(saved.names, saved.options), log)

    def states(self) -> Iterator[Timeline[Any]]:
        """Yields the same timeline object at its start and after each entry."""
        timeline = self.start()
        yield timeline
        while timeline.can_redo():
            timeline.redo()
            yield timeline

    def played(self) -> Timeline[Any]:
        timeline = self.start()
        for _ in timeline.play_to(self.saved.end):
            pass
        if self.saved.finished:
            timeline.game.waives_tie_break = True
        return timeline

    def content(self) -> dict[str, Any]:
        """Returns the copy's record without the number and the revision."""
        saved = self.saved
        about: dict[str, Any] = {"id": saved.id, "date": saved.date, "note": saved.note}
        if not saved.counts:
            about["counts"] = False
        return records.write(self.played(), saved.colours, about)

    def record(self) -> dict[str, Any]:
        record = self.content()
        revision = ".".join(self.saved.lineage() + [f"{json_checksum(record):08x}"])
        record.update({"number": self.saved.number, "revision": revision})
        return record


def _ids(reading: Reading[Any]) -> tuple[str, str]:
    """Returns the id that a record without one gets from its content, and its former id."""
    name = reading.game.NAME
    about = [name, dates.in_utc(reading.date), reading.note] + reading.names
    former = "{:08x}".format(crc32("\n".join(about).encode() + reading.timeline.log))
    options, seats = reading.game.options, len(reading.names)
    chosen = {
        option.key: option.of(options)
        for option in reading.timeline.rules.options
        if reading.given.has(option.key) and option.of(options) != option.default_for(seats)
    }
    for option in reading.timeline.rules.options if games.listed(name).has_layouts else ():
        chosen[option.key] = option.of(options)  # No move holds the title, rows or teams.
    chosen.pop(GUESTS.key, None)  # A game is the same, whoever turns out to be a guest.
    return (f"{former}{json_checksum(chosen):08x}", former) if chosen else (former, "")


def _split_revision(revision: str) -> tuple[list[str], str]:
    """Splits a revision into its lineage and its checksum. Both are empty unless we wrote it."""
    parts = revision.split(".")
    if all(len(part) == 8 and not part.strip("0123456789abcdef") for part in parts):
        return parts[:-1], parts[-1]
    return [], ""


def from_record(record: Any) -> Copy:
    """Returns the copy that a record stands for. Raises BadRecord."""
    reading = records.read(record)
    game = reading.game
    saved = SavedGame(game.NAME, game.names, reading.colours, game.options)
    saved.log, saved.end = reading.timeline.log, reading.timeline.end
    saved.number, saved.date, saved.note = reading.number, reading.date, reading.note
    saved.take_outcome(Standings(game))
    saved.counts = reading.counts
    copy = Copy(saved)
    saved.id, copy.former_id = (reading.id, "") if reading.id else _ids(reading)
    lineage, written_checksum = _split_revision(reading.revision)
    found = json_checksum(
        {key: record[key] for key in record if squash(key) not in _NOT_CHECKSUMMED}
    )
    copy.is_edited = bool(lineage) and written_checksum != f"{found:08x}"
    saved.revisions = (
        with_new_revision(lineage, found) if copy.is_edited or not lineage else lineage
    )
    saved.revision_checksum = saved.checksum()
    return copy

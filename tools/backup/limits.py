"""Limits on the size of one game. They apply only to what is put on a device."""

from typing import Any

from core import BadRecord, records
from core.move_log import unpack
from tools.backup.copies import Copy, from_record

# A board must hold a game in one piece, so its log, names, options and note must fit in this.
MOST_BYTES = 8000
# A screen may give each of a move's numbers a row. Only a list of tokens can be this long.
_LONGEST_MOVE = 50


def copy_for_a_device(record: Any) -> Copy:
    """Returns the record's copy. Raises BadRecord if the record is bad or too long for a board."""
    copy = from_record(record)
    saved = copy.saved
    defaults = records.format_of(saved.game).rules.start(saved.names, {}).options
    chosen = {key: value for key, value in saved.options.items() if value != defaults[key]}
    if len(saved.log) + len(repr((saved.names, chosen, saved.note)).encode()) > MOST_BYTES:
        room = f"its names, note and moves may take {MOST_BYTES} bytes"
        raise BadRecord(f"record: too long for a handheld: {room}; shorten its note")
    if any(len(numbers) > _LONGEST_MOVE for _, numbers in unpack(saved.log, 0, saved.end)):
        raise BadRecord(
            f"record: too long for a handheld: a list of {_LONGEST_MOVE} or more tokens"
        )
    return copy

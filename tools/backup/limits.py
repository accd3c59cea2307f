"""What a board can hold of one game. This binds what is put on a device, and nothing else."""

from typing import Any

from core import BadRecord, records
from core.move_log import unpack
from tools.backup.copies import Copy, from_record

MOST_BYTES = 8000  # of what a record can vary: a board must hold a game in one piece
_LONGEST_MOVE = 50  # numbers, each of which a screen may give a row; only tokens can be so many


def for_a_device(record: Any) -> Copy:
    """Raises BadRecord."""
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

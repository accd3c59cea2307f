"""Values that are stored whole, in one versioned envelope: a game, or a section of the settings."""

import json
from typing import Any

from core import games
from firmware.saves import migration
from firmware.saves.envelopes import envelope, envelope_end
from firmware.saves.saved_game import SavedGame
from hal.storage import Bytes, Storage

VERSION = 4


class Newer(Exception):
    """Raised for data that a later release wrote, which must be left alone."""


def pack(value: Any, *rest: Bytes) -> list[Bytes]:
    try:  # MicroPython misreads the surrogate pairs that CPython writes by default.
        text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)  # type: ignore[call-overload, unused-ignore]
    except TypeError:
        text = json.dumps(value, separators=(",", ":"))
    return envelope(VERSION, text.encode(), *rest)


def _parsed(text: memoryview) -> Any:
    try:  # MicroPython needs no copy, for which a long note may leave no room in one piece.
        return json.loads(text)  # type: ignore[type-var, unused-ignore]
    except TypeError:
        return json.loads(bytes(text))


def _check(data: bytes) -> None:
    end = envelope_end(data, 0)
    if end > 0 and data[0] > VERSION:
        raise Newer
    if end != len(data) or not data[0]:
        raise ValueError("damaged")


def unpack_object(data: bytes) -> dict[str, Any]:
    """Returns the JSON object in an envelope. Raises ValueError or Newer."""
    _check(data)
    values = _parsed(memoryview(data)[3:-4])
    if not isinstance(values, dict):
        raise ValueError("damaged")
    return values


def pack_game(saved: SavedGame, extra: list[Any], end: int) -> list[Bytes]:
    """Packs a line of JSON that ends with the caller's `extra`, and then the log up to `end`."""
    head = [saved.game, saved.names, saved.colours, saved.options]
    about = [saved.number, saved.id, saved.date, saved.note]
    lineage = [saved.counts, saved.revisions, saved.revision_checksum]
    return pack(head + about + lineage + extra, b"\n", memoryview(saved.log)[:end])


def _all(values: Any, kind: type) -> bool:
    return isinstance(values, list) and all(isinstance(value, kind) for value in values)


def unpack_game(data: bytes) -> tuple[SavedGame, list[Any]]:
    """Returns a game and its `extra`. Raises ValueError, or Newer for a game unknown here."""
    _check(data)
    line_end = data.index(b"\n", 3)
    head, log = _parsed(memoryview(data)[3:line_end]), memoryview(data)[line_end + 1 : -4]
    if isinstance(head, list):
        migration.convert_head(data[0], head)
    if not isinstance(head, list) or len(head) < 11:
        raise ValueError("damaged")
    game, names, colours, options, number = head[:5]
    shaped = _all([game] + head[5:8], str) and _all(names, str) and _all(colours, int)
    if not (
        shaped and _all(head[9], str) and isinstance(options, dict) and isinstance(number, int)
    ):
        raise ValueError("damaged")
    if game not in games.NAMES:
        raise Newer
    seated = len(names) == len(colours) and len(names) in games.ANY_TABLE
    if not (seated and all(names) and all(0 <= c < len(games.COLOURS) for c in colours)):
        raise ValueError("damaged")
    saved = SavedGame(game, names, colours, options)
    saved.number, saved.id, saved.date, saved.note = head[4:8]
    saved.counts, saved.revisions, saved.revision_checksum = head[8:11]
    # The log is not copied, since most games are only passed over. Playing one needs a bytearray.
    saved.log, saved.end = log, len(log)  # type: ignore[assignment]
    return saved, head[11:]


def set_aside(storage: Storage, names: list[str]) -> None:
    """Keeps copies of damaged files, under names of their own."""
    batch = len(storage.names("damaged"))
    while any(storage.size(f"damaged/{batch}-{name}") >= 0 for name in names):
        batch += 1
    for name in names:
        storage.replace(f"damaged/{batch}-{name}", (storage.read(name),))

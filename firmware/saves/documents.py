"""What is stored whole, in one versioned frame: a game, or a section of the settings."""

import json
from typing import Any

from core import games
from firmware.saves import migration
from firmware.saves.envelopes import envelope, envelope_end
from firmware.saves.saved_game import SavedGame
from hal.storage import Bytes, Storage

VERSION = 4


class Newer(Exception):
    """Written by a later release, and so to be left alone."""


def pack(value: Any, *rest: Bytes) -> list[Bytes]:
    try:  # MicroPython misreads the surrogate pairs that CPython writes by default
        text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)  # type: ignore[call-overload, unused-ignore]
    except TypeError:
        text = json.dumps(value, separators=(",", ":"))
    return envelope(VERSION, text.encode(), *rest)


def _check(data: bytes) -> None:
    end = envelope_end(data, 0)
    if end > 0 and data[0] > VERSION:
        raise Newer
    if end != len(data) or not data[0]:
        raise ValueError("damaged")


def unpack_object(data: bytes) -> dict[str, Any]:
    """Raises ValueError or Newer."""
    _check(data)
    values = json.loads(data[3:-4])
    if not isinstance(values, dict):
        raise ValueError("damaged")
    return values


def pack_game(saved: SavedGame, extra: list[Any], end: int) -> list[Bytes]:
    """A line of JSON, to which the container adds `extra`, then the log up to `end`."""
    head = [saved.game, saved.names, saved.colours, saved.options]
    about = [saved.number, saved.id, saved.date, saved.note]
    lineage = [saved.counts, saved.revisions, saved.revision_checksum]
    return pack(head + about + lineage + extra, b"\n", memoryview(saved.log)[:end])


def _all(values: Any, kind: type) -> bool:
    return isinstance(values, list) and all(isinstance(value, kind) for value in values)


def unpack_game(data: bytes) -> tuple[SavedGame, list[Any]]:
    """A game and its container's extras. Raises ValueError, or Newer for a game unknown here."""
    _check(data)
    line_end = data.index(b"\n", 3)
    head, log = json.loads(data[3:line_end]), memoryview(data)[line_end + 1 : -4]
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
    # Not a copy: most games are only passed over. Whoever plays one makes a bytearray of it.
    saved.log, saved.end = log, len(log)  # type: ignore[assignment]
    return saved, head[11:]


def set_aside(storage: Storage, names: list[str]) -> None:
    """Keep copies of damaged files, under names of their own."""
    batch = len(storage.names("damaged"))
    while any(storage.size(f"damaged/{batch}-{name}") >= 0 for name in names):
        batch += 1
    for name in names:
        storage.replace(f"damaged/{batch}-{name}", (storage.read(name),))

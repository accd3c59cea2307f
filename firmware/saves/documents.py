"""Values that are stored whole, in one versioned envelope: a game, or a section of the settings."""

import json
from typing import Any

from core import games
from firmware.saves import migration
from firmware.saves.envelopes import envelope, envelope_end
from firmware.saves.saved_game import SavedGame
from hal.storage import Bytes, Storage

VERSION = 5


class Newer(Exception):
    """Raised for data that a later release wrote, which must be left alone."""


def as_json(value: Any) -> str:
    try:  # MicroPython misreads the surrogate pairs that CPython writes by default.
        return json.dumps(value, separators=(",", ":"), ensure_ascii=False)  # type: ignore[call-overload, unused-ignore]
    except TypeError:
        return json.dumps(value, separators=(",", ":"))


def pack(value: Any, *rest: Bytes) -> list[Bytes]:
    return envelope(VERSION, as_json(value).encode(), *rest)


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
    changes = [saved.counts, saved.revisions, saved.log_checksum, saved.deletions, saved.ids]
    place = [saved.first_number, saved.follows, saved.is_placed_by_number, saved.details]
    return pack(head + about + changes + place + extra, b"\n", memoryview(saved.log)[:end])


def pack_past_game(saved: SavedGame) -> list[Bytes]:
    """Packs a game with its outcome, and without what was undone."""
    outcome = [saved.finished, saved.totals, saved.ranks, saved.has_winners, saved.lowest_wins]
    return pack_game(saved, outcome + [list(saved.rows)], saved.end)


def _all(values: Any, kind: type) -> bool:
    if not isinstance(values, list):
        return False
    for value in values:  # noqa: SIM110  On a board, `all` takes twice as long.
        if not isinstance(value, kind):
            return False
    return True


def unpack_game(data: bytes) -> tuple[SavedGame, list[Any]]:
    """Returns a game and its `extra`. Raises ValueError, or Newer for a game unknown here."""
    _check(data)
    line_end = data.index(b"\n", 3)
    head, log = _parsed(memoryview(data)[3:line_end]), memoryview(data)[line_end + 1 : -4]
    if isinstance(head, list):
        migration.convert_head(data[0], head)
    if not isinstance(head, list) or len(head) < 17 or not isinstance(head[16], dict):
        raise ValueError("damaged")
    game, names, colours, options, number = head[:5]
    texts, numbers = [game, head[9], head[14]] + head[5:8], [number, head[11], head[13]]
    shaped = _all(names, str) and _all(colours, int) and _all(head[12], str)
    if not (shaped and _all(texts, str) and _all(numbers, int) and isinstance(options, dict)):
        raise ValueError("damaged")
    if game not in games.NAMES:
        raise Newer
    seated = len(names) == len(colours) and len(names) in games.ANY_TABLE
    if not (seated and all(names) and 0 <= min(colours) <= max(colours) < len(games.COLOURS)):
        raise ValueError("damaged")
    saved = SavedGame(game, names, colours, options)
    saved.number, saved.id, saved.date, saved.note = head[4:8]
    saved.counts, saved.revisions, saved.log_checksum, saved.deletions, saved.ids = head[8:13]
    saved.first_number, saved.follows, saved.is_placed_by_number, saved.details = head[13:17]
    # The log is not copied, since most games are only passed over. Playing one needs a bytearray.
    saved.log, saved.end = log, len(log)  # type: ignore[assignment]
    return saved, head[17:]


def number_of(data: bytes) -> int:
    """Returns the number of the game in a sound envelope, or 0 where that takes unpacking it.

    The line is parsed only up to the number, since a long note after it may find no room. That
    follows the options' closing brace. Cut at an earlier brace, the line has no fifth field.
    """
    try:
        brace = data.index(b"},", 3)
        number = _parsed(memoryview(data[3 : data.index(b",", brace + 2)] + b"]"))[4]
    except (ValueError, LookupError):
        return 0
    return number if data[0] <= VERSION and isinstance(number, int) else 0


def unpack_past_game(data: bytes) -> SavedGame:
    """Raises ValueError or Newer."""
    saved, outcome = unpack_game(data)
    if data[0] < VERSION:
        outcome = migration.convert_outcome(data[0], saved, outcome)
        migration.keep_whole_revision(saved)
    saved.finished, saved.totals, saved.ranks = outcome[:3]
    saved.has_winners, saved.lowest_wins, saved.rows = outcome[3:]
    return saved


def set_aside(storage: Storage, names: list[str]) -> None:
    """Keeps copies of damaged files, under names of their own."""
    batch = len(storage.names("damaged"))
    flat = [name.replace("/", "-") for name in names]
    while any(storage.has(f"damaged/{batch}-{name}") for name in flat):
        batch += 1
    for name, copy in zip(names, flat):
        storage.replace(f"damaged/{batch}-{copy}", (storage.read(name),))

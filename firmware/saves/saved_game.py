"""A game as it is stored: who played, with which options, and the log of its entries."""

import json

from core import games
from firmware.saves.frames import Newer, to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.game import Options


class SavedGame:
    def __init__(self, game: str, names: list[str], colours: list[int], options: "Options") -> None:
        self.game = game
        self.names = names
        self.colours = colours
        self.options = options
        self.number = 0  # its place in history
        self.id = ""  # the same wherever the game is copied
        self.date = ""
        self.note = ""
        self.log = bytearray()
        self.end = 0  # entries beyond this were undone
        # The outcome, so that history can be listed without the rules.
        self.finished = False
        self.totals: list[int] = []
        self.ranks: list[int] = []

    def pack(self, extra: "list[Any]", end: int) -> bytes:
        """A line of JSON, to which the container adds `extra`, then the log up to `end`."""
        head = [self.game, self.names, self.colours, self.options]
        about = [self.number, self.id, self.date, self.note]
        return to_json(head + about + extra) + b"\n" + self.log[:end]


def _all(values: "Any", kind: type) -> bool:
    return isinstance(values, list) and all(isinstance(value, kind) for value in values)


def unpack(payload: bytes) -> "tuple[SavedGame, list[Any]]":
    """A game and its container's extras. Raises ValueError, or Newer for a game unknown here."""
    line, log = payload.split(b"\n", 1)
    head = json.loads(line)
    if not isinstance(head, list) or len(head) < 8:
        raise ValueError("damaged")
    game, names, colours, options, number = head[:5]
    shaped = _all([game] + head[5:8], str) and _all(names, str) and _all(colours, int)
    if not (shaped and isinstance(options, dict) and isinstance(number, int)):
        raise ValueError("damaged")
    if game not in games.NAMES:
        raise Newer
    seated = games.FEWEST_PLAYERS <= len(names) == len(colours) <= games.most_players(game)
    if not (seated and all(names) and all(0 <= c < len(games.COLOURS) for c in colours)):
        raise ValueError("damaged")
    saved = SavedGame(game, names, colours, options)
    saved.number, saved.id, saved.date, saved.note = head[4:8]
    saved.log, saved.end = bytearray(log), len(log)
    return saved, head[8:]

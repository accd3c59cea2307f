"""The journal of one game in play.

NAME.game holds the game as it stood at some point, and the number of its first segment. What has
happened since is appended to NAME.0, NAME.1 and so on. Segments stay small enough for littlefs to
keep them inline and commit them in one flash page, which spares nearly every erase. `recovery`
reads it all back.
"""

from firmware.saves.documents import pack_game
from firmware.saves.envelopes import envelope
from firmware.saves.saved_game import SavedGame
from hal.storage import Storage

ENTRY, UNDO, REDO, REVISION = b"EURM"
HEAD = ".game"
_SEGMENT_BYTES = 200


class Journal:
    def __init__(self, storage: Storage, stem: str) -> None:
        """The stem is a game's name, with any number after a hyphen."""
        self.storage = storage
        self.stem, self.game = stem, stem.partition("-")[0]
        self.head = stem + HEAD
        self.segment = self.used = 0
        self.chain = b""
        self.damaged = False  # The last recovery.read sets this.
        self.unsaved: SavedGame | None = None  # Storage has not taken this game yet.
        self.unfiled: SavedGame | None = None  # History has not taken this finished game yet.
        self.is_outdated = False  # An outdated journal must be written anew, not added to.
        self.leftovers: list[int] = []  # These segments no longer count.

    def exists(self) -> bool:
        return self.unsaved is not None or self.storage.has(self.head)

    def write(self, saved: SavedGame) -> None:
        """Replaces whatever is stored with this game, in one step. Raises OSError."""
        old = self.segments()
        first = old[-1] + 1 if old else 0
        data = pack_game(saved, [saved.end, first], len(saved.log))
        self.storage.replace(self.head, data)
        self.segment, self.used, self.chain = first, 0, bytes(data[-1])
        self.unsaved, self.is_outdated, self.leftovers = None, False, old

    def append(self, saved: SavedGame, steps: list[tuple[int, bytes]]) -> None:
        """Appends the steps, each a tag and its payload, that brought the game to where it is.

        Raises OSError, and the game is then `unsaved`.
        """
        anew, self.unsaved = self.unsaved or (steps and self.is_outdated), saved
        if anew:
            self.write(saved)
        elif steps:
            self._add(steps)
        self.unsaved = None

    def _add(self, steps: list[tuple[int, bytes]]) -> None:
        data, chain = b"", self.chain
        for tag, payload in steps:
            data += b"".join(envelope(tag, payload, chain=chain))
            chain = data[-4:]
        if self.used and self.used + len(data) > _SEGMENT_BYTES:
            self.segment, self.used = self.segment + 1, 0
        if self.used:
            self.storage.append(self.name(self.segment), (data,))
        else:
            self.storage.replace(self.name(self.segment), (data,))
        self.chain, self.used = chain, self.used + len(data)

    def delete(self) -> None:
        self.unsaved = self.unfiled = None
        self.storage.remove(self.head)
        self.leftovers = self.segments()

    def remove_a_leftover(self) -> None:
        """Removes only one segment, while the app is idle, since each takes as long as a save."""
        try:
            self.storage.remove(self.name(self.leftovers.pop(0)))
        except OSError:
            pass  # The next game's journal finds it again.

    def name(self, segment: int) -> str:
        return f"{self.stem}.{segment}"

    def segments(self) -> list[int]:
        parts = [name.rpartition(".") for name in self.storage.names()]
        return sorted(int(end) for stem, _, end in parts if stem == self.stem and end.isdigit())

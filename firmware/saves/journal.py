"""The journal of one game in play.

NAME.game holds the game as it stood at some point, and the number of its first segment. What has
happened since is appended to NAME.0, NAME.1 and so on. Segments stay small enough for littlefs to
keep them inline and commit them in one flash page, which spares nearly every erase.
"""

from core.log import entry_end, entry_start
from firmware.saves import frames
from firmware.saves.saved_game import SavedGame, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.storage import Storage

ENTRY, UNDO, REDO = b"EUR"
_SEGMENT_BYTES = 200


class Journal:
    def __init__(self, storage: "Storage", game: str) -> None:
        self._storage = storage
        self._game = game
        self._head = game + ".game"
        self._segment = self._used = 0
        self._chain = b""
        self.damaged = False  # found by the last `read`
        self.unsaved: SavedGame | None = None  # a game that storage has not taken yet
        self.leftovers: list[int] = []  # segments that no longer count

    def exists(self) -> bool:
        return self.unsaved is not None or self._storage.size(self._head) >= 0

    def read_head(self) -> SavedGame | None:
        """The game without its segments, or None if that is damaged. Raises Newer."""
        if self.unsaved:
            return self.unsaved
        data = self._storage.read(self._head)
        try:
            saved, (end, self._segment) = unpack(frames.document(data))
            if not (isinstance(self._segment, int) and end in range(len(saved.log) + 1)):
                return None
        except (ValueError, TypeError):
            return None
        saved.end, self._chain, self._used = end, data[-4:], 0
        return saved

    def read(self) -> SavedGame | None:
        """All of the game up to any damage. Changes nothing in storage. Raises Newer."""
        saved = self.read_head()
        self.damaged = saved is None
        if saved and not self.unsaved:
            first = self._segment
            for count, segment in enumerate([n for n in self._segments() if n >= first]):
                self._segment = segment
                if segment != first + count or not self._read_segment(saved):
                    self.damaged = True
                    break
        return saved

    def _read_segment(self, saved: SavedGame) -> bool:
        data, at, log = self._storage.read(self._name(self._segment)), 0, saved.log
        while at < len(data):
            end = frames.frame_end(data, at, self._chain)
            if end < 0:
                return False
            if data[at] == ENTRY:
                log[saved.end :] = data[at + 3 : end - 4]
                saved.end = len(log)
            elif data[at] == UNDO and saved.end:
                saved.end = entry_start(log, saved.end)
            elif data[at] == REDO and saved.end < len(log):
                saved.end = entry_end(log, saved.end)
            else:
                return False
            at, self._chain = end, data[end - 4 : end]
        self._used = len(data)
        return True

    def write(self, saved: SavedGame) -> None:
        """Replace whatever is stored by this game, in one step. Raises OSError."""
        self.unsaved = saved
        old = self._segments()
        self._segment, self._used = old[-1] + 1 if old else 0, 0
        data = frames.frame(frames.VERSION, saved.pack([saved.end, self._segment], len(saved.log)))
        self._storage.replace(self._head, (data,))
        self._chain, self.unsaved = data[-4:], None
        self.leftovers = old

    def append(self, saved: SavedGame, tag: int, payload: bytes) -> None:
        """Record the step that brought the game to where it is. Raises OSError."""
        if self.unsaved:
            self.write(saved)
            return
        data = frames.frame(tag, payload, self._chain)
        if self._used and self._used + len(data) > _SEGMENT_BYTES:
            self._segment, self._used = self._segment + 1, 0
        self.unsaved = saved
        if self._used:
            self._storage.append(self._name(self._segment), data)
        else:
            self._storage.replace(self._name(self._segment), (data,))
        self._chain, self._used, self.unsaved = data[-4:], self._used + len(data), None

    def set_aside(self) -> None:
        frames.set_aside(self._storage, [self._head] + [self._name(n) for n in self._segments()])

    def delete(self) -> None:
        self.unsaved = None
        self._storage.remove(self._head)
        self.leftovers = self._segments()

    def remove_a_leftover(self) -> None:
        """One at a time and while idle, since each takes as long as a save."""
        try:
            self._storage.remove(self._name(self.leftovers.pop(0)))
        except OSError:
            pass  # the next game's journal finds it again

    def _name(self, segment: int) -> str:
        return f"{self._game}.{segment}"

    def _segments(self) -> list[int]:
        parts = [name.rpartition(".") for name in self._storage.names()]
        return sorted(int(end) for game, _, end in parts if game == self._game and end.isdigit())

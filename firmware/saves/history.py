"""Past games, packed 32 to a file in the order of their numbers.

Each is a frame followed by its own length, so a file is read from its newest game backwards, one
game in memory at a time. What cannot be read is stepped over and copied along, never dropped.
"""

from typing import BinaryIO, Iterator

from firmware.saves import documents, frames
from firmware.saves.saved_game import SavedGame
from hal.storage import Bytes, Storage

_GAMES_A_FILE = 32
_AROUND = frames.OVERHEAD + 2
_CHUNK = 512


def _name(pack: int) -> str:
    return f"history/{pack:04d}"


def _frame_before(file: BinaryIO, end: int) -> bytes:
    """The sound frame whose length stands just before `end`, or nothing."""
    file.seek(end - 2)
    length = file.read(2)
    start = end - _AROUND - (length[0] | length[1] << 8)
    if start < 0:
        return b""
    file.seek(start)
    if file.read(3)[1:] != length:
        return b""
    file.seek(start)
    data = file.read(end - 2 - start)
    return data if frames.frame_end(data, 0) == len(data) else b""


class History:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.damaged = self.newer = False  # whether such games have been stepped over

    def _packs(self) -> list[int]:
        names = self._storage.names("history")
        return sorted((int(name) for name in names if name.isdigit()), reverse=True)

    def _walk(self, pack: int) -> Iterator[tuple[SavedGame, int, int]]:
        """The games of one file, newest first, each with where it starts and ends."""
        end = self._storage.size(_name(pack))
        while end > 0:
            # No file stays open across a yield: MicroPython would not close it for a caller who
            # stops early.
            with self._storage.open(_name(pack)) as file:
                while end >= _AROUND and not (data := _frame_before(file, end)):
                    self.damaged, end = True, end - 1
            if end < _AROUND:
                self.damaged = True
                return
            start = end - len(data) - 2
            try:
                saved, (finished, totals, ranks) = documents.unpack_game(data)
                saved.finished, saved.totals, saved.ranks = finished, totals, ranks
            except documents.Newer:
                self.newer = True
            except ValueError:
                self.damaged = True
            else:
                yield saved, start, end
            end = start

    def games(self, below: int = 1 << 29) -> Iterator[SavedGame]:
        """Those with numbers under `below`, newest first."""
        for pack in self._packs():
            if pack * _GAMES_A_FILE < below:
                for saved, _, _ in self._walk(pack):
                    if saved.number < below:
                        yield saved

    def last_number(self) -> int:
        """No stored game has a higher number."""
        self.newer = False
        for saved in self.games():
            if not self.newer:
                return saved.number
            break
        return (self._packs()[0] + 1) * _GAMES_A_FILE - 1 if self.newer else 0

    def _locate(self, number: int) -> tuple[SavedGame | None, int, int]:
        """A game and its span in its file, or the empty span where it belongs."""
        at = max(self._storage.size(_name(number // _GAMES_A_FILE)), 0)
        for saved, start, end in self._walk(number // _GAMES_A_FILE):
            if saved.number == number:
                return saved, start, end
            if saved.number < number:
                break
            at = start
        return None, at, at

    def find(self, number: int) -> SavedGame | None:
        saved = self._locate(number)[0]
        if saved:
            saved.log = bytearray(saved.log)
        return saved

    def put(self, saved: SavedGame) -> None:
        """Add a game, or replace the one of its number. Raises OSError."""
        old, start, end = self._locate(saved.number)
        if old and old.date == saved.date and old.log == memoryview(saved.log)[: saved.end]:
            return
        data = documents.pack_game(saved, [saved.finished, saved.totals, saved.ranks], saved.end)
        self._splice(saved.number, start, end, data + [data[0][1:]])

    def remove(self, number: int) -> None:
        old, start, end = self._locate(number)
        if old:
            self._splice(number, start, end, [])

    def _splice(self, number: int, start: int, end: int, data: list[Bytes]) -> None:
        name = _name(number // _GAMES_A_FILE)
        size = self._storage.size(name)
        if start == size:
            self._storage.append(name, data)
        elif end - start == size and not data:
            self._storage.remove(name)
        else:
            self._storage.replace(name, self._spliced(name, start, end, data) if size > 0 else data)

    def _spliced(self, name: str, start: int, end: int, data: list[Bytes]) -> Iterator[Bytes]:
        with self._storage.open(name) as file:
            for at in range(0, start, _CHUNK):
                yield file.read(min(_CHUNK, start - at))
            yield from data
            file.seek(end)
            while chunk := file.read(_CHUNK):
                yield chunk

"""Past games, packed 32 to a file in the order of their numbers.

Each is a frame followed by its own length, so a file is read from its newest game backwards, one
game in memory at a time. What cannot be read is stepped over and copied along, never dropped.

Taking a game out needs room for a copy of its file. Where there is none, an empty file named for
the game hides it, since that needs no block.
"""

from typing import BinaryIO, Generator, Iterator

from firmware.saves import documents, frames
from firmware.saves.saved_game import SavedGame
from hal.storage import Bytes, Storage

_GAMES_A_FILE = 32
_AROUND = frames.OVERHEAD + 2
_CHUNK = 512
_HIDDEN = "deleted-"
_NO_LIMIT = 1 << 29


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

    def _listing(self) -> tuple[list[int], list[int]]:
        """The files, newest first, and the numbers of the hidden games."""
        names = self._storage.names("history")
        packs = sorted((int(name) for name in names if name.isdigit()), reverse=True)
        return packs, [int(name[len(_HIDDEN) :]) for name in names if name.startswith(_HIDDEN)]

    def hidden(self) -> list[int]:
        return self._listing()[1]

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
                saved, outcome = documents.unpack_game(data)
                saved.finished, saved.totals, saved.ranks = outcome[:3]
                if data[0] >= 3:
                    saved.has_winners, saved.lowest_wins = outcome[3:]
            except documents.Newer:
                self.newer = True
            except ValueError:
                self.damaged = True
            else:
                yield saved, start, end
            end = start

    def games(self, below: int = _NO_LIMIT) -> Iterator[SavedGame]:
        """Those with numbers under `below`, newest first."""
        packs, hidden = self._listing()
        return self._games(packs, hidden, below)

    def _games(self, packs: list[int], hidden: list[int], below: int) -> Iterator[SavedGame]:
        for pack in packs:
            if pack * _GAMES_A_FILE < below:
                for saved, _, _ in self._walk(pack):
                    if saved.number < below and saved.number not in hidden:
                        yield saved

    def last_number(self) -> int:
        """No stored game has a higher number."""
        self.newer, last = False, 0
        packs, hidden = self._listing()
        for saved in self._games(packs, hidden, _NO_LIMIT):
            last = saved.number
            break
        return max(hidden + [(packs[0] + 1) * _GAMES_A_FILE - 1 if self.newer else last])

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
        if old and old.finished == saved.finished and old.revision() == saved.revision():
            return
        outcome = [saved.finished, saved.totals, saved.ranks, saved.has_winners, saved.lowest_wins]
        data = documents.pack_game(saved, outcome, saved.end)
        data.append(data[0][1:])
        name = _name(saved.number // _GAMES_A_FILE)
        size = self._storage.size(name)
        if start == size:
            self._storage.append(name, data)
        elif size > 0:
            self._splice(name, [(start, end)], data)
        else:
            self._storage.replace(name, data)

    def remove(self, number: int) -> None:
        """Raises OSError."""
        old, start, end = self._locate(number)
        if old:
            self._cut(number // _GAMES_A_FILE, [(start, end)])

    def delete(self, number: int) -> None:
        """Remove a game for good, however full storage is."""
        pack = number // _GAMES_A_FILE
        hidden = [each for each in self.hidden() if each // _GAMES_A_FILE == pack]
        spans = [span[1:] for span in self._walk(pack) if span[0].number in hidden + [number]]
        try:
            try:
                self._cut(pack, spans[::-1])
            except OSError:
                self._storage.reserve.give_up()
                self._cut(pack, spans[::-1])
        except OSError:
            self._storage.create(f"history/{_HIDDEN}{number}")
            return
        for each in hidden:
            self._storage.remove(f"history/{_HIDDEN}{each}")

    def _cut(self, pack: int, spans: list[tuple[int, int]]) -> None:
        name = _name(pack)
        if sum([end - start for start, end in spans]) == self._storage.size(name):
            self._storage.remove(name)
        elif spans:
            self._splice(name, spans, [])

    def _splice(self, name: str, spans: list[tuple[int, int]], data: list[Bytes]) -> None:
        """Put `data` in place of each span."""
        chunks = self._spliced(name, spans, data)
        try:
            self._storage.replace(name, chunks)
        finally:
            chunks.close()  # littlefs would keep a pointer to a file that a full disk left open

    def _spliced(
        self, name: str, spans: list[tuple[int, int]], data: list[Bytes]
    ) -> Generator[Bytes, None, None]:
        with self._storage.open(name) as file:
            for start, end in spans:
                for at in range(file.tell(), start, _CHUNK):
                    yield file.read(min(_CHUNK, start - at))
                yield from data
                file.seek(end)
            while chunk := file.read(_CHUNK):
                yield chunk

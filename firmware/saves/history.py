"""Past games, packed 32 to a file in the order of their numbers.

Each game is an envelope followed by its own length, so a file can be read from its newest game
backwards, one game in memory at a time. What cannot be read is stepped over and copied along, never
dropped.

Taking a game out needs room for a copy of its file. Where there is none, an empty file named for
the game hides it, since that needs no block.
"""

from typing import BinaryIO, Callable, Generator, Iterator

from firmware.saves import documents, envelopes, ladder_files, migration
from firmware.saves.saved_game import SavedGame
from hal.storage import Bytes, Storage

_GAMES_A_FILE = 32
_BYTES_AROUND = envelopes.OVERHEAD + 2
_CHUNK = 512
_HIDDEN = "deleted-"
_UNUSED_FIELD = False  # The format has this place, which only firmware.saves.migration reads.
NO_LIMIT = 1 << 29


def _name(file_number: int) -> str:
    return f"history/{file_number:04d}"


def _envelope_before(file: BinaryIO, end: int) -> bytes:
    """Returns the sound envelope whose length stands just before `end`, or no bytes."""
    file.seek(end - 2)
    length = file.read(2)
    start = end - _BYTES_AROUND - (length[0] | length[1] << 8)
    if start < 0:
        return b""
    file.seek(start)
    if file.read(3)[1:] != length:
        return b""
    file.seek(start)
    data = file.read(end - 2 - start)
    return data if envelopes.envelope_end(data, 0) == len(data) else b""


def _envelope_from(file: BinaryIO, start: int) -> bytes:
    """Returns the sound envelope that begins at `start` and is followed by its length, or b""."""
    file.seek(start)
    head = file.read(3)
    size = envelopes.OVERHEAD + (head[1] | head[2] << 8)
    file.seek(start + size)
    if file.read(2) != head[1:]:
        return b""
    file.seek(start)
    data = file.read(size)
    return data if envelopes.envelope_end(data, 0) == size else b""


def _packed(saved: SavedGame) -> list[Bytes]:
    outcome = [saved.finished, saved.totals, saved.ranks, saved.has_winners, saved.lowest_wins]
    data = documents.pack_game(saved, outcome + [list(saved.rows), _UNUSED_FIELD], saved.end)
    return data + [data[0][1:]]


class History:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.damaged = self.newer = False  # These tell whether such games have been stepped over.

    def _listing(self) -> tuple[list[int], list[int]]:
        """Returns the files' numbers, newest first, and the numbers of the hidden games."""
        names = self._storage.names("history")
        files = sorted((int(name) for name in names if name.isdigit()), reverse=True)
        return files, [int(name[len(_HIDDEN) :]) for name in names if name.startswith(_HIDDEN)]

    def hidden(self) -> list[int]:
        return self._listing()[1]

    def _walk(self, file_number: int) -> Iterator[tuple[SavedGame, int, int]]:
        """Yields the games of one file, newest first, each with where it starts and ends."""
        end = self._storage.size(_name(file_number))
        while end > 0:
            # No file stays open across a yield: MicroPython would not close it for a caller who
            # stops early.
            with self._storage.open(_name(file_number)) as file:
                while end >= _BYTES_AROUND and not (data := _envelope_before(file, end)):
                    self.damaged, end = True, end - 1
            if end < _BYTES_AROUND:
                self.damaged = True
                return
            start = end - len(data) - 2
            if saved := self._unpacked(data):
                yield saved, start, end
            end = start

    def _walk_forwards(
        self, file_number: int, start: int = 0
    ) -> Iterator[tuple[SavedGame, int, int]]:
        """Yields the games of one file from `start`, oldest first, each with its start and end."""
        size = self._storage.size(_name(file_number))
        while start + _BYTES_AROUND <= size:
            with self._storage.open(_name(file_number)) as file:
                while not (data := _envelope_from(file, start)) and start + _BYTES_AROUND < size:
                    start += 1
            end = start + len(data) + 2
            if data and (saved := self._unpacked(data)):
                yield saved, start, end
            start = end

    def _unpacked(self, data: bytes) -> SavedGame | None:
        try:
            saved, outcome = documents.unpack_game(data)
            outcome = migration.convert_outcome(data[0], saved, outcome)
            saved.finished, saved.totals, saved.ranks = outcome[:3]
            saved.has_winners, saved.lowest_wins, saved.rows = outcome[3:]
            return saved
        except documents.Newer:
            self.newer = True
        except ValueError:
            self.damaged = True
        return None

    def games(self, below: int = NO_LIMIT) -> Iterator[SavedGame]:
        """Returns the games with numbers under `below`, newest first."""
        files, hidden = self._listing()
        return self._games(files, hidden, below)

    def _games(self, files: list[int], hidden: list[int], below: int) -> Iterator[SavedGame]:
        for file_number in files:
            if file_number * _GAMES_A_FILE < below:
                for saved, _, _ in self._walk(file_number):
                    if saved.number < below and saved.number not in hidden:
                        yield saved

    def in_order(self, above: int = 0, below: int = NO_LIMIT) -> Iterator[SavedGame]:
        """Yields the games with numbers between `above` and `below`, oldest first."""
        files, hidden = self._listing()
        for file_number in reversed(files):
            if (above + 1) // _GAMES_A_FILE <= file_number <= (below - 1) // _GAMES_A_FILE:
                start = self._locate(above)[2] if file_number * _GAMES_A_FILE < above else 0
                for saved, _, _ in self._walk_forwards(file_number, start):
                    if saved.number >= below:
                        return
                    if saved.number > above and saved.number not in hidden:
                        yield saved

    def last_number(self) -> int:
        """Returns a number that no stored game's number exceeds."""
        self.newer, last = False, 0
        files, hidden = self._listing()
        for saved in self._games(files, hidden, NO_LIMIT):
            last = saved.number
            break
        return max(hidden + [(files[0] + 1) * _GAMES_A_FILE - 1 if self.newer else last])

    def _locate(self, number: int) -> tuple[SavedGame | None, int, int]:
        """Returns a game and its span in its file, or None and the empty span where it belongs."""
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
        """Adds a game, or replaces the one with the same number. Raises OSError."""
        old, start, end = self._locate(saved.number)
        if old and old.finished == saved.finished and old.revision() == saved.revision():
            return
        ladder_files.outdate(self._storage, saved.number)
        data, name = _packed(saved), _name(saved.number // _GAMES_A_FILE)
        size = self._storage.size(name)
        if start == size:
            self._storage.append(name, data)
        elif size > 0:
            self._splice(name, [(start, end)], lambda _: data)
        else:
            self._storage.replace(name, data)

    def change_all(self, change: Callable[[SavedGame], bool]) -> Iterator[int]:
        """Calls `change_file` for every file, and yields the percentage done. Raises OSError."""
        files = self._listing()[0]
        for done, file_number in enumerate(files):
            for percent in self.change_file(file_number, change):
                yield (100 * done + percent) // len(files)

    def change_file(self, file_number: int, change: Callable[[SavedGame], bool]) -> Iterator[int]:
        """Rewrites one file in one step, and yields the percentage done. Raises OSError.

        `change` alters a game, and says whether it has. It sees each game once to find out, and
        those that it altered again as they are written, since they are not held in between.
        """
        spans, size = [], self._storage.size(_name(file_number))
        for saved, start, end in self._walk_forwards(file_number):
            if change(saved):
                spans.append((start, end))
                yield 90 * end // size
        if spans:
            ladder_files.outdate(self._storage, file_number * _GAMES_A_FILE)
            self._splice(_name(file_number), spans, lambda old: self._changed(old, change))
        yield 100

    def old_files(self) -> list[tuple[int, int]]:
        """Returns the number and size of each file that begins with an earlier version's game."""
        found = []
        for file_number in self._listing()[0]:
            with self._storage.open(_name(file_number)) as file:
                if b"" < file.read(1) < bytes((documents.VERSION,)):
                    found.append((file_number, file.seek(0, 2)))
        return found

    def _changed(self, old: bytes, change: Callable[[SavedGame], bool]) -> list[Bytes]:
        saved = self._unpacked(old[:-2])
        return _packed(saved) if saved and change(saved) else [old]

    def remove(self, number: int) -> None:
        """Takes a game out of its file. Raises OSError."""
        old, start, end = self._locate(number)
        if old:
            ladder_files.outdate(self._storage, number)
            self._cut(number // _GAMES_A_FILE, [(start, end)])

    def delete(self, number: int) -> None:
        """Removes a game for good, however full storage is."""
        ladder_files.outdate(self._storage, number)
        file_number = number // _GAMES_A_FILE
        hidden = [each for each in self.hidden() if each // _GAMES_A_FILE == file_number]
        spans = [
            span[1:] for span in self._walk(file_number) if span[0].number in hidden + [number]
        ]
        try:
            try:
                self._cut(file_number, spans[::-1])
            except OSError:
                self._storage.reserve.give_up()
                self._cut(file_number, spans[::-1])
        except OSError:
            self._storage.create(f"history/{_HIDDEN}{number}")
            return
        for each in hidden:
            self._storage.remove(f"history/{_HIDDEN}{each}")

    def _cut(self, file_number: int, spans: list[tuple[int, int]]) -> None:
        name = _name(file_number)
        if sum([end - start for start, end in spans]) == self._storage.size(name):
            self._storage.remove(name)
        elif spans:
            self._splice(name, spans, lambda _: [])

    def _splice(
        self, name: str, spans: list[tuple[int, int]], anew: Callable[[bytes], list[Bytes]]
    ) -> None:
        """Replaces each span of a file with what `anew` makes of it."""
        chunks = self._spliced(name, spans, anew)
        try:
            self._storage.replace(name, chunks)
        finally:
            # If a full disk left the file open, littlefs would keep a pointer to it.
            chunks.close()

    def _spliced(
        self, name: str, spans: list[tuple[int, int]], anew: Callable[[bytes], list[Bytes]]
    ) -> Generator[Bytes, None, None]:
        with self._storage.open(name) as file:
            for start, end in spans:
                for at in range(file.tell(), start, _CHUNK):
                    yield file.read(min(_CHUNK, start - at))
                yield from anew(file.read(end - start))
            while chunk := file.read(_CHUNK):
                yield chunk

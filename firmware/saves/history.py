"""Past games, packed 32 to a file in the order of their numbers.

Each game is an envelope followed by its own length, so a file can be read from its newest game
backwards, one game in memory at a time. What cannot be read is stepped over and copied along, never
dropped.

Taking a game out needs room for a copy of its file. Where there is none, an empty file named for
the game hides it, since that needs no block.
"""

from typing import BinaryIO, Callable, Generator, Iterator, Sequence

from firmware.saves import caches, documents, envelopes
from firmware.saves.saved_game import SavedGame
from hal.storage import Bytes, Storage

GAMES_A_FILE = 32
_BYTES_AROUND = envelopes.OVERHEAD + 2
_CHUNK = 512
_FILES_IN_MIND = 8
_HIDDEN = "deleted-"


def file_name(file_number: int) -> str:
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


def _starts(file: BinaryIO) -> list[int]:
    """Returns where each game begins and the last one ends, as far as their lengths agree."""
    file.seek(0)
    starts, head = [0], file.read(3)
    while len(head) == 3 and len(starts) <= GAMES_A_FILE:
        end = starts[-1] + _BYTES_AROUND + (head[1] | head[2] << 8)
        file.seek(end - 2)
        between = file.read(5)
        if between[:2] != head[1:]:
            break
        starts.append(end)
        head = between[2:]
    return starts


def packed(saved: SavedGame) -> list[Bytes]:
    data = documents.pack_past_game(saved)
    return data + [data[0][1:]]


class History:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.damaged = self.newer = False  # These tell whether such games have been stepped over.
        # These spare `read` a search: a few files' `_starts`, and the last game found in each.
        self._seen: dict[int, tuple[list[int], int, int]] = {}

    def _listing(self) -> tuple[list[int], list[int]]:
        """Returns the files' numbers, newest first, and the numbers of the hidden games."""
        names = self._storage.names("history")
        files = sorted((int(name) for name in names if name.isdigit()), reverse=True)
        return files, [int(name[len(_HIDDEN) :]) for name in names if name.startswith(_HIDDEN)]

    def hidden(self) -> list[int]:
        return self._listing()[1]

    def walk(self, file_number: int) -> Iterator[tuple[SavedGame, int, int]]:
        """Yields the games of one file, newest first, each with where it starts and ends."""
        for data, start, end in self._envelopes(file_number):
            if saved := self._unpacked(data):
                yield saved, start, end

    def _envelopes(self, file_number: int) -> Iterator[tuple[bytes, int, int]]:
        end = self._storage.size(file_name(file_number))
        self.damaged |= not end  # A file that has no games left is removed, never emptied.
        while end > 0:
            # No file stays open across a yield: MicroPython would not close it for a caller who
            # stops early.
            with self._storage.open(file_name(file_number)) as file:
                while end >= _BYTES_AROUND and not (data := _envelope_before(file, end)):
                    self.damaged, end = True, end - 1
            if end < _BYTES_AROUND:
                self.damaged = True
                return
            start = end - len(data) - 2
            yield data, start, end
            end = start

    def _walk_forwards(
        self, file_number: int, start: int = 0
    ) -> Iterator[tuple[SavedGame, int, int]]:
        """Yields the games of one file from `start`, oldest first, each with its start and end."""
        size = self._storage.size(file_name(file_number))
        self.damaged |= not size
        while start + _BYTES_AROUND <= size:
            with self._storage.open(file_name(file_number)) as file:
                while not (data := _envelope_from(file, start)) and start + _BYTES_AROUND < size:
                    self.damaged, start = True, start + 1
            end = start + len(data) + 2
            if data and (saved := self._unpacked(data)):
                yield saved, start, end
            start = end
        self.damaged |= start != size >= 0

    def _unpacked(self, data: bytes) -> SavedGame | None:
        try:
            return documents.unpack_past_game(data)
        except documents.Newer:
            self.newer = True
        except ValueError:
            self.damaged = True
        return None

    def games(self, with_hidden: bool = False) -> Iterator[SavedGame]:
        """Yields the games, the highest number first."""
        files, hidden = self._listing()
        for file_number in files:
            for saved, _, _ in self.walk(file_number):
                if with_hidden or saved.number not in hidden:
                    yield saved

    def by_number(self, above: int = 0) -> Iterator[SavedGame]:
        """Yields the games with numbers over `above`, the lowest first."""
        files, hidden = self._listing()
        for file_number in reversed(files):
            if file_number >= (above + 1) // GAMES_A_FILE:
                start = self._locate(above)[2] if file_number * GAMES_A_FILE < above else 0
                for saved, _, _ in self._walk_forwards(file_number, start):
                    if saved.number > above and saved.number not in hidden:
                        yield saved

    def last_number(self) -> int:
        """Returns a number that no stored game's number exceeds."""
        self.newer, last = False, 0
        files, hidden = self._listing()
        for saved in self.games():
            last = saved.number
            break
        return max(hidden + [(files[0] + 1) * GAMES_A_FILE - 1 if self.newer else last])

    def _locate(self, number: int) -> tuple[SavedGame | None, int, int]:
        """Returns a game and its span in its file, or None and the empty span where it belongs."""
        at = max(self._storage.size(file_name(number // GAMES_A_FILE)), 0)
        for data, start, end in self._envelopes(number // GAMES_A_FILE):
            own = documents.number_of(data)
            if own in (0, number):
                saved = self._unpacked(data)
                own = saved.number if saved else 0
            if own == number:
                return saved, start, end
            if 0 < own < number:
                break
            at = start if own else at
        return None, at, at

    def read(self, number: int) -> SavedGame | None:
        """Returns a game that is likely to be there, for looking at. It seldom parses another."""
        found: list[SavedGame | None] = []
        self.read_each([number], lambda _, saved: found.append(saved))
        return found[0]

    def read_each(
        self, numbers: Sequence[int], take: Callable[[int, SavedGame | None], object]
    ) -> None:
        """Hands `take` each number with what `read` would return, opening few files to do so."""
        file, file_number = None, -1
        try:
            for number in numbers:
                if number // GAMES_A_FILE != file_number:
                    if file:
                        file.close()
                    file, file_number = self._open(number // GAMES_A_FILE), number // GAMES_A_FILE
                saved = None  # Two games with long notes may not fit in memory together.
                if file:
                    saved = self._guess(file, file_number, number) or self._locate(number)[0]
                take(number, saved)
        finally:
            if file:
                file.close()

    def _open(self, file_number: int) -> BinaryIO | None:
        try:
            return self._storage.open(file_name(file_number))
        except OSError:
            return None

    def _guess(self, file: BinaryIO, file_number: int, number: int) -> SavedGame | None:
        """Looks where a game would be if no number were missing, and closes in from there."""
        if file_number not in self._seen and len(self._seen) == _FILES_IN_MIND:
            self._seen.clear()
        first = max(file_number * GAMES_A_FILE, 1)
        starts, at, found = self._seen.get(file_number) or (_starts(file), 0, first)
        low, high = 0, len(starts) - 2
        while low <= high:
            at = min(max(at + number - found, low), high)
            if not (saved := self._between(file, starts[at], starts[at + 1])):
                break
            found = saved.number
            self._seen[file_number] = starts, at, found
            if found == number:
                return saved
            low, high = (at + 1, high) if found < number else (low, at - 1)
            saved = None
        return None

    def _between(self, file: BinaryIO, start: int, end: int) -> SavedGame | None:
        """The file may have changed since these were found, which is no damage."""
        file.seek(start)
        data = file.read(end - start - 2)
        return self._unpacked(data) if envelopes.envelope_end(data, 0) == len(data) else None

    def find(self, number: int) -> SavedGame | None:
        """Returns a game for playing through, if it is there."""
        saved = self._locate(number)[0]
        if saved:
            saved.log = bytearray(saved.log)
        return saved

    def put(self, saved: SavedGame) -> None:
        """Adds a game, or replaces the one with the same number. Raises OSError."""
        old, start, end = self._locate(saved.number)
        if old and old.finished == saved.finished and old.state() == saved.state():
            return
        caches.note_a_change(self._storage, saved.number)
        data, name = packed(saved), file_name(saved.number // GAMES_A_FILE)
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

        `change` alters a game but not its place in the order of play, and says whether it has. It
        sees each game once to find out, and those that it altered again as they are written, since
        they are not held in between.
        """
        spans, size = [], self._storage.size(file_name(file_number))
        for saved, start, end in self._walk_forwards(file_number):
            if change(saved):
                spans.append((start, end))
                yield 90 * end // size
        if spans:
            caches.drop_counts(self._storage)
            self._splice(file_name(file_number), spans, lambda old: self._changed(old, change))
        yield 100

    def old_files(self) -> list[tuple[int, int]]:
        """Returns the number and size of each file that begins with an earlier version's game."""
        found = []
        for file_number in self._listing()[0]:
            with self._storage.open(file_name(file_number)) as file:
                if b"" < file.read(1) < bytes((documents.VERSION,)):
                    found.append((file_number, file.seek(0, 2)))
        return found

    def _changed(self, old: bytes, change: Callable[[SavedGame], bool]) -> list[Bytes]:
        saved = self._unpacked(old[:-2])
        return packed(saved) if saved and change(saved) else [old]

    def remove(self, number: int) -> None:
        """Takes a game out of its file. Raises OSError."""
        old, start, end = self._locate(number)
        if old:
            caches.note_a_change(self._storage, number)
            self._cut(number // GAMES_A_FILE, [(start, end)])

    def delete(self, number: int) -> None:
        """Removes a game for good, however full storage is."""
        caches.note_a_change(self._storage, number)
        file_number = number // GAMES_A_FILE
        hidden = [each for each in self.hidden() if each // GAMES_A_FILE == file_number]
        spans = [span[1:] for span in self.walk(file_number) if span[0].number in hidden + [number]]
        try:
            self._storage.insist(lambda: self._cut(file_number, spans[::-1]))
        except OSError:
            self._storage.create(f"history/{_HIDDEN}{number}")
            return
        for each in hidden:
            self._storage.remove(f"history/{_HIDDEN}{each}")

    def _cut(self, file_number: int, spans: list[tuple[int, int]]) -> None:
        name = file_name(file_number)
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

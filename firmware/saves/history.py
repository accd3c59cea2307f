"""Past games, packed 32 to a file in the order of their numbers.

Each is a frame followed by its own length, so a file is read from its newest game backwards, one
game in memory at a time. What cannot be read is stepped over and copied along, never dropped.

Taking a game out needs room for a copy of its file. Where there is none, an empty file named for
the game hides it, since that needs no block.
"""

from typing import BinaryIO, Callable, Generator, Iterator

from firmware.saves import documents, envelopes, ladder_files
from firmware.saves.saved_game import SavedGame
from hal.storage import Bytes, Storage

_GAMES_A_FILE = 32
_AROUND = envelopes.OVERHEAD + 2
_CHUNK = 512
_HIDDEN = "deleted-"
NO_LIMIT = 1 << 29


def _name(pack: int) -> str:
    return f"history/{pack:04d}"


def _envelope_before(file: BinaryIO, end: int) -> bytes:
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
    return data if envelopes.envelope_end(data, 0) == len(data) else b""


def _envelope_from(file: BinaryIO, start: int) -> bytes:
    """The sound frame that begins at `start` and is followed by its length, or nothing."""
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
    data = documents.pack_game(saved, outcome + [saved.rows, saved.has_old_ranks], saved.end)
    return data + [data[0][1:]]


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
                while end >= _AROUND and not (data := _envelope_before(file, end)):
                    self.damaged, end = True, end - 1
            if end < _AROUND:
                self.damaged = True
                return
            start = end - len(data) - 2
            if saved := self._unpacked(data):
                yield saved, start, end
            end = start

    def _walk_on(self, pack: int, start: int = 0) -> Iterator[tuple[SavedGame, int, int]]:
        """The same, oldest first."""
        size = self._storage.size(_name(pack))
        while start + _AROUND <= size:
            with self._storage.open(_name(pack)) as file:
                while not (data := _envelope_from(file, start)) and start + _AROUND < size:
                    start += 1
            end = start + len(data) + 2
            if data and (saved := self._unpacked(data)):
                yield saved, start, end
            start = end

    def _unpacked(self, data: bytes) -> SavedGame | None:
        try:
            saved, outcome = documents.unpack_game(data)
            saved.finished, saved.totals, saved.ranks = outcome[:3]
            if data[0] >= 3:
                saved.has_winners, saved.lowest_wins = outcome[3:5]
            if data[0] >= 4:
                saved.rows, saved.has_old_ranks = outcome[5:]
            return saved
        except documents.Newer:
            self.newer = True
        except ValueError:
            self.damaged = True
        return None

    def games(self, below: int = NO_LIMIT) -> Iterator[SavedGame]:
        """Those with numbers under `below`, newest first."""
        packs, hidden = self._listing()
        return self._games(packs, hidden, below)

    def _games(self, packs: list[int], hidden: list[int], below: int) -> Iterator[SavedGame]:
        for pack in packs:
            if pack * _GAMES_A_FILE < below:
                for saved, _, _ in self._walk(pack):
                    if saved.number < below and saved.number not in hidden:
                        yield saved

    def in_order(self, above: int = 0, below: int = NO_LIMIT) -> Iterator[SavedGame]:
        """Those with numbers between these two, oldest first."""
        packs, hidden = self._listing()
        for pack in reversed(packs):
            if (above + 1) // _GAMES_A_FILE <= pack <= (below - 1) // _GAMES_A_FILE:
                start = self._locate(above)[2] if pack * _GAMES_A_FILE < above else 0
                for saved, _, _ in self._walk_on(pack, start):
                    if saved.number >= below:
                        return
                    if saved.number > above and saved.number not in hidden:
                        yield saved

    def last_number(self) -> int:
        """No stored game has a higher number."""
        self.newer, last = False, 0
        packs, hidden = self._listing()
        for saved in self._games(packs, hidden, NO_LIMIT):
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
        """`change` alters a game, and says whether it has. Each file is rewritten once, in one
        step. It yields the percentage done. Raises OSError.
        """
        packs = self._listing()[0]
        for done, pack in enumerate(packs):
            spans = [(start, end) for saved, start, end in self._walk_on(pack) if change(saved)]
            if spans:
                yield (100 * done + 50) // len(packs)
                ladder_files.outdate(self._storage, pack * _GAMES_A_FILE)
                self._splice(_name(pack), spans, lambda old: self._changed(old, change))
            yield 100 * (done + 1) // len(packs)

    def _changed(self, old: bytes, change: Callable[[SavedGame], bool]) -> list[Bytes]:
        saved = self._unpacked(old[:-2])
        return _packed(saved) if saved and change(saved) else [old]

    def remove(self, number: int) -> None:
        """Raises OSError."""
        old, start, end = self._locate(number)
        if old:
            ladder_files.outdate(self._storage, number)
            self._cut(number // _GAMES_A_FILE, [(start, end)])

    def delete(self, number: int) -> None:
        """Remove a game for good, however full storage is."""
        ladder_files.outdate(self._storage, number)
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
            self._splice(name, spans, lambda _: [])

    def _splice(
        self, name: str, spans: list[tuple[int, int]], anew: Callable[[bytes], list[Bytes]]
    ) -> None:
        """Put what `anew` makes of each span in its place."""
        chunks = self._spliced(name, spans, anew)
        try:
            self._storage.replace(name, chunks)
        finally:
            chunks.close()  # littlefs would keep a pointer to a file that a full disk left open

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

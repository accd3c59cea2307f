"""One ladder, of all games or of one kind, as far as it has counted, and its file."""

from core.club.ladder import Ladder
from core.club.play import Play
from firmware.saves import documents, ladder_files
from firmware.saves.ladder_files import ALL
from hal.storage import Storage

ROOM = 200  # people on a device's ladder


class Book:
    """`kinds`, in the book of all games, has each one's plays and the number of its last."""

    def __init__(self, kind: str) -> None:
        self.kind, self.ladder = kind, Ladder(ROOM)
        self.kinds: dict[str, list[int]] = {}
        self.through = self._kept_through = 0

    def read(self, storage: Storage, below: int) -> None:
        """The latest file that stops before this game. Without a sound one, it starts from 0."""
        through = max([n for n in ladder_files.kept(storage, self.kind) if n < below] + [0])
        if not through:
            return
        try:
            found = documents.unpack_settings(storage.read(ladder_files.name(self.kind, through)))
        except (ValueError, documents.Newer):
            return
        if found.get("kind") == self.kind:
            self.ladder.rungs, self.kinds = found["rungs"], found["kinds"]
            self.ladder.plays, self.ladder.forgotten = found["plays"], found["forgotten"]
            self.through = self._kept_through = through

    def add(self, play: Play) -> None:
        if play.number > self.through and self.kind in (ALL, play.kind):
            self.ladder.add(play)
            if self.kind == ALL:
                self.kinds[play.kind] = [self.kinds.get(play.kind, [0])[0] + 1, play.number]

    def by_plays(self) -> list[str]:
        """The kinds of game, the most played first."""
        return [kind for _, kind in sorted([(-n[0], kind) for kind, n in self.kinds.items()])]

    def keep(self, storage: Storage) -> None:
        """Where that would spare some counting. Without room, it is counted again next time."""
        others, ladder = ladder_files.kept(storage, self.kind), self.ladder
        if self.through < max(others + [self._kept_through + ladder_files.LAG]):
            return
        values = {
            "kind": self.kind,
            "kinds": self.kinds,
            "rungs": ladder.rungs,
            "plays": ladder.plays,
            "forgotten": ladder.forgotten,
        }
        try:
            storage.replace(ladder_files.name(self.kind, self.through), documents.pack(values))
            for through in set(others) - {self.through}:
                storage.remove(ladder_files.name(self.kind, through))
        except (OSError, ValueError):  # the second for more than a frame holds
            pass

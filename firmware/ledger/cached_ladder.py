"""One ladder, of all games or of one kind, and the file that caches what it has counted."""

from typing import Any, BinaryIO, Iterator

from core.club.ladder import Ladder
from core.club.play import Play
from firmware.saves import documents, envelopes, ladder_files
from firmware.saves.ladder_files import ALL
from hal.storage import Bytes, Storage

MOST_PEOPLE = 200  # A device's ladder holds this many people.
_PEOPLE_A_PART = 15  # A file is split into envelopes, so that it is never in memory whole.


def _next_part(file: BinaryIO) -> dict[str, Any]:
    return documents.unpack_object(envelopes.read_next(file))


class CachedLadder:
    """A ladder that has counted the games up to number `through`.

    In the ladder of all games, `kinds` has each kind's plays and the number of its last game.
    """

    def __init__(self, kind: str) -> None:
        self.kind, self.ladder = kind, Ladder(MOST_PEOPLE)
        self.kinds: dict[str, list[int]] = {}
        self.through = self._kept_through = 0

    def read(self, storage: Storage, below: int, last_play: Play | None = None) -> None:
        """Reads the latest file that stops before game `below`. Without a sound one, it stays at 0.

        If the file stops just before `last_play`, only what that play needs is taken.
        """
        through = max([n for n in ladder_files.kept(storage, self.kind) if n < below] + [0])
        if not through:
            return
        ladder = Ladder(MOST_PEOPLE)
        try:
            with storage.open(ladder_files.name(self.kind, through)) as file:
                head = _next_part(file)
                for _ in range(0, head["people"], _PEOPLE_A_PART):
                    ladder.rungs.update(_next_part(file))
                    if last_play and last_play.number == through + 1:
                        ladder.narrow_to(last_play)
        except (ValueError, LookupError, documents.Newer):
            return
        if head["kind"] == self.kind:
            ladder.plays, ladder.forgotten = head["plays"], head["forgotten"]
            self.ladder, self.kinds = ladder, head["kinds"]
            self.through = self._kept_through = through

    def add(self, play: Play) -> None:
        if play.number > self.through and self.kind in (ALL, play.kind):
            self.ladder.add(play)
            if self.kind == ALL:
                self.kinds[play.kind] = [self.kinds.get(play.kind, [0])[0] + 1, play.number]

    def by_plays(self) -> list[str]:
        """Returns the kinds of game, the most played first."""
        return [kind for _, kind in sorted([(-n[0], kind) for kind, n in self.kinds.items()])]

    def keep(self, storage: Storage, least: int = 1) -> None:
        """Writes the file, if there is room and `least` games were counted since it was read."""
        others = ladder_files.kept(storage, self.kind)
        if self.through < max(others + [self._kept_through + least]):
            return
        try:
            storage.replace(ladder_files.name(self.kind, self.through), self._packed())
            for through in set(others) - {self.through}:
                storage.remove(ladder_files.name(self.kind, through))
        except (OSError, ValueError):
            # ValueError means that there are more kinds than an envelope holds.
            pass

    def _packed(self) -> Iterator[Bytes]:
        ladder, people = self.ladder, list(self.ladder.rungs)
        head = {"kind": self.kind, "kinds": self.kinds, "people": len(people)}
        yield from documents.pack(dict(head, plays=ladder.plays, forgotten=ladder.forgotten))
        for first in range(0, len(people), _PEOPLE_A_PART):
            part = people[first : first + _PEOPLE_A_PART]
            yield from documents.pack({who: ladder.rungs[who] for who in part})

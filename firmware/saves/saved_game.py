"""A game as it is stored: who played, with which options, and the log of its entries.

It also knows its lineage: the names of the states in which it has been left, oldest first. That is
what tells an earlier copy of a game from a later one (docs/storage.md).
"""

from binascii import crc32
from typing import Iterable

from core.options import GUESTS, Options
from core.standings import Row, Standings

_LONGEST_LINEAGE = 16
_MOST_ROWS = 20  # more are a long pad's rounds, which nobody compares
_SMALL_INT = 0x3FFFFFFF


def descendant(lineage: list[str], checksum: int) -> list[str]:
    """One state further on. Its name depends on the last, so that no name comes twice."""
    name = crc32("".join(lineage[-1:]).encode(), checksum)
    return lineage[1 - _LONGEST_LINEAGE :] + [f"{name:08x}"]


class SavedGame:
    def __init__(self, game: str, names: list[str], colours: list[int], options: Options) -> None:
        self.game = game
        self.names = names
        self.colours = colours
        self.options = options
        self.number = 0  # its place in history
        self.id = ""  # the same wherever the game is copied
        self.date = ""
        self.note = ""
        self.counts = True  # in statistics
        self.log = bytearray()
        self.end = 0  # entries beyond this were undone
        # The lineage and the checksum, as they were at the last `mark`.
        self.revisions: list[str] = []
        self.revision_checksum = -1
        # The outcome, so that history can be listed without the rules.
        self.finished = False
        self.totals: list[int] = []  # empty, where only the winners are known
        self.ranks: list[int] = []
        self.has_winners, self.lowest_wins = True, False
        self.rows: Iterable[Row] = ()

    def take_outcome(self, standings: Standings) -> None:
        self.finished, self.ranks = standings.are_final, standings.ranks
        self.totals = standings.totals if standings.has_totals else []
        self.has_winners, self.lowest_wins = bool(standings.winners), standings.game.lowest_wins
        rows = standings.rows()
        self.rows = rows if len(rows) <= _MOST_ROWS else []

    def winners(self) -> list[int]:
        return [seat for seat, rank in enumerate(self.ranks) if rank == 1 and self.has_winners]

    def guests(self) -> list[int]:
        """Returns their seats."""
        return list(self.options.get(GUESTS.key) or ())

    def has_only_guests(self) -> bool:
        return len(self.guests()) == len(self.names)

    def kind(self) -> str:
        """What statistics list it under: a pad's title, or else the game's name."""
        return self.options.get("title") or self.game

    def checksum(self) -> int:
        """Of all that the handheld can change, but for who played: see `reseat`."""
        about = crc32(f"{self.date} {self.counts}".encode())
        return crc32(memoryview(self.log)[: self.end], about) & _SMALL_INT

    def lineage(self) -> list[str]:
        """It ends with the name of the state that the game is in."""
        checksum = self.checksum()
        return (
            self.revisions
            if checksum == self.revision_checksum
            else descendant(self.revisions, checksum)
        )

    def revision(self) -> str:
        return self.lineage()[-1]

    def keep_revision(self) -> None:
        """Keep this state in the lineage, whatever follows."""
        self.revisions, self.revision_checksum = self.lineage(), self.checksum()

    def reseat(self, names: list[str], guests: list[int]) -> None:
        """Change who played, in place, since an open game shares these. That is a new state."""
        self.revisions = descendant(
            self.lineage(), crc32(("\n".join(names) + str(guests)).encode())
        )
        self.revision_checksum = self.checksum()
        self.names[:] = names
        self.options[GUESTS.key] = sorted(guests) or None

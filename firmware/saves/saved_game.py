"""A game as it is stored: who played, with which options, and the log of its entries.

A game also knows its lineage: its revisions, oldest first. A revision names a state in which the
game was left. The lineage tells an earlier copy of a game from a later one (docs/storage.md).
"""

from binascii import crc32
from typing import Iterable

from core.options import GUESTS, Options
from core.standings import Row, Standings

_LONGEST_LINEAGE = 16
_MOST_ROWS = 20  # More rows than this are a long pad's rounds, which nobody compares.
_SMALL_INT = 0x3FFFFFFF


def with_new_revision(lineage: list[str], checksum: int) -> list[str]:
    """Returns the lineage with one more revision. That depends on the last, so none comes twice."""
    name = crc32("".join(lineage[-1:]).encode(), checksum)
    return lineage[1 - _LONGEST_LINEAGE :] + [f"{name:08x}"]


class SavedGame:
    def __init__(self, game: str, names: list[str], colours: list[int], options: Options) -> None:
        self.game = game
        self.names = names
        self.colours = colours
        self.options = options
        self.number = 0  # The number is the game's place in history.
        self.id = ""  # The id stays the same wherever the game is copied.
        self.date = ""
        self.note = ""
        self.counts = True  # Statistics leave out a game that does not count.
        self.log = bytearray()
        self.end = 0  # Entries beyond this were undone.
        # These hold the lineage and the checksum as they were when a revision was last kept.
        self.revisions: list[str] = []
        self.revision_checksum = -1
        # The outcome is stored so that history can be listed without the rules.
        self.finished = False
        self.totals: list[int] = []  # The list is empty if only the winners are known.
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
        """Returns the guests' seats."""
        return list(self.options.get(GUESTS.key) or ())

    def has_only_guests(self) -> bool:
        return len(self.guests()) == len(self.names)

    def kind(self) -> str:
        """Returns what statistics list the game under: a pad's title, or else the game's name."""
        return self.options.get("title") or self.game

    def checksum(self) -> int:
        """Returns a checksum of all that the handheld can change, except who played (`reseat`)."""
        about = crc32(f"{self.date} {self.counts}".encode())
        return crc32(memoryview(self.log)[: self.end], about) & _SMALL_INT

    def lineage(self) -> list[str]:
        """Returns the revisions, oldest first, ending with that of the game as it stands."""
        checksum = self.checksum()
        return (
            self.revisions
            if checksum == self.revision_checksum
            else with_new_revision(self.revisions, checksum)
        )

    def revision(self) -> str:
        return self.lineage()[-1]

    def keep_revision(self) -> None:
        """Keeps the present revision in the lineage, whatever follows."""
        self.revisions, self.revision_checksum = self.lineage(), self.checksum()

    def reseat(self, names: list[str], guests: list[int]) -> None:
        """Changes who played, which makes a new revision.

        The names and the options are changed in place, since an open game shares them.
        """
        self.revisions = with_new_revision(
            self.lineage(), crc32(("\n".join(names) + str(guests)).encode())
        )
        self.revision_checksum = self.checksum()
        self.names[:] = names
        self.options[GUESTS.key] = sorted(guests) or None

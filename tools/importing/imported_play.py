"""A play as another program logged it, before it is a record."""

from typing import Any

from core import games
from core.records.fields import one_line, printable
from tools.importing.typed_scores import whole_score

PAD = "pad"
ANONYMOUS = "Anonymous player"
_LONGEST_LABEL = 100
_SPACES = "\u00a0\u1680\u202f\u205f\u3000\ufeff" + "".join([chr(c) for c in range(0x2000, 0x200B)])


def tidy(text: str) -> str:
    """On one line, with single spaces. MicroPython knows only ASCII's, so the rest are listed."""
    return " ".join(
        "".join([c if printable(c) and c not in _SPACES else " " for c in text]).split()
    )


def game_of(bgg_id: int) -> str:
    return ([each.name for each in games.GAMES if each.bgg_id == bgg_id] + [PAD])[0]


class Seat:
    def __init__(self, name: str, score: str, won: bool) -> None:
        self.name = name
        self.score = tidy(score)  # as it was written
        self.points = whole_score(self.score)
        self.won = won
        self.is_guest = False
        self.team = ""
        self.rows: dict[str, Any] = {}  # the record's fields that add up to `points`, if known


class ImportedPlay:
    def __init__(self, place: str, game: str, title: str) -> None:
        self.place = place  # where it is in its file, such as "play 12"
        self.game = game
        self.notes: list[str] = []  # for the record
        self.remarks: list[str] = []  # for whoever imports it: all that was changed or is in doubt
        self.title = self.label(title) or games.title(game)
        self.bgg_id = 0
        self.id = ""
        self.date = ""  # as it was written
        self.seats: list[Seat] = []
        self.comments = ""
        self.fault = ""  # why it cannot be a record
        self.uncounted = ""  # why it does not count
        self.lowest_wins = self.together = False
        self.scores_decide = False  # where nobody is marked as a winner; otherwise nobody won

    def remark(self, remark: str) -> None:
        if remark not in self.remarks:
            self.remarks.append(remark)

    def label(self, text: str) -> str:
        """A name, a team or a title, as a record can hold it."""
        if not all(printable(c) or c in "\t\r\n" for c in text):
            self.remark("control characters were taken out of a name")
        label = tidy(text)
        if len(label) > _LONGEST_LABEL:
            self.remark("a name was cut short")
        return label[:_LONGEST_LABEL].strip()

    def described(self) -> str:
        """Such as "play 12 (Azul, 2026-12-25)"."""
        day = tidy(self.date).partition(" ")[0]
        return f"{self.place} ({', '.join([one_line(w) for w in (self.title, day) if w])})"

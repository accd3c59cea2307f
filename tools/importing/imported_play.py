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
    """Puts text on one line with single spaces. MicroPython needs `_SPACES` for non-ASCII ones."""
    return " ".join(
        "".join([c if printable(c) and c not in _SPACES else " " for c in text]).split()
    )


def game_of(bgg_id: int) -> str:
    return ([each.name for each in games.GAMES if each.bgg_id == bgg_id] + [PAD])[0]


class Seat:
    def __init__(self, name: str, score: str, won: bool) -> None:
        self.name = name
        self.score = tidy(score)  # The score stays as it was written.
        self.points = whole_score(self.score)
        self.won = won
        self.is_guest = False
        self.team = ""
        # The record's fields that add up to `points` go here, if known.
        self.rows: dict[str, Any] = {}


class ImportedPlay:
    def __init__(self, place: str, game: str, title: str) -> None:
        self.place = place  # The place in its file reads like "play 12".
        self.game = game
        self.notes: list[str] = []  # Notes go into the record.
        self.remarks: list[str] = []  # Remarks tell the user all that was changed or is in doubt.
        self.title = self.label(title) or games.title(game)
        self.bgg_id = 0
        self.id = ""
        self.date = ""  # The date stays as it was written.
        self.seats: list[Seat] = []
        self.comments = ""
        self.fault = ""  # A fault says why the play cannot be a record.
        self.uncounted = ""  # This says why the play does not count.
        self.lowest_wins = self.together = False
        # If nobody is marked as a winner, either the scores decide or nobody won.
        self.scores_decide = False

    def remark(self, remark: str) -> None:
        if remark not in self.remarks:
            self.remarks.append(remark)

    def label(self, text: str) -> str:
        """Returns a name, a team or a title in a form that a record can hold."""
        if not all(printable(c) or c in "\t\r\n" for c in text):
            self.remark("control characters were taken out of a name")
        label = tidy(text)
        if len(label) > _LONGEST_LABEL:
            self.remark("a name was cut short")
        return label[:_LONGEST_LABEL].strip()

    def described(self) -> str:
        """Returns a description such as "play 12 (Azul, 2026-12-25)"."""
        day = tidy(self.date).partition(" ")[0]
        return f"{self.place} ({', '.join([one_line(w) for w in (self.title, day) if w])})"

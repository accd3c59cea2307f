"""What every game is: players, options, and a state that only moves change."""

from abc import abstractmethod
from typing import Any, List, Sequence, Tuple, TypeVar

from .options import DETAIL, SUMMARIES, TOTALS, Options
from .sheet import LARGEST, TOTAL, Line

Parts = List[Tuple[str, int]]
G = TypeVar("G", bound="Game")
# With this, code that suits any game takes a Timeline[Game] or a Table[Game], and needs no Any.
G_co = TypeVar("G_co", bound="Game", covariant=True)

NOBODY = -1  # in place of a seat
BLANK = -1  # in place of a number that nobody has entered
OVER = "over"  # every game's last phase


class Illegal(ValueError):
    """A move against the rules. The message says why, and the state is unchanged."""


def refuse(reason: str) -> None:
    if reason:
        raise Illegal(reason)


class Component:
    """A part of a game's state that has rules of its own, such as a player's supply."""

    @abstractmethod
    def copy(self) -> "Component": ...

    def __eq__(self, other: object) -> bool:
        return self.__dict__ == other.__dict__


def _copy(value: Any) -> Any:
    kind = type(value)
    if kind is list:
        return [_copy(each) for each in value]
    if kind is bytearray:
        return value[:]
    return value.copy() if isinstance(value, Component) else value


class Game:
    """Its attributes are its state. Moves change lists, bytearrays and components in place, and
    replace anything else, which is what lets a snapshot find all of it.
    """

    NAME: str  # as in core.games
    TIE_BREAK = ""  # This names what the tie-break counts.
    ONE_TIE_BREAK = ""  # This is its singular, where that is another word.
    ASKS_ABOUT_EVERY_TIE = True  # or only about one for first place
    USUAL_TOTAL: int | None = None
    lowest_wins = together = False  # `together`: all win, or all lose

    def __init__(self, names: list[str], options: Options) -> None:
        self.names = names
        self.seats = len(names)
        self.options = options
        self.step = 0  # how far the table says that it has come: one of `steps`
        self.detail = DETAIL.of(options)
        self.ended = self.is_summary()  # play is over, though there may be questions left
        self.sheet: dict[int, tuple[int | None, ...]] = {}
        self.named = (0, 0)  # a tie, and the winners that the table named of it: a bit a seat
        self.waives_tie_break = False  # it is over, even where that has no answer

    @abstractmethod
    def phase(self) -> str:
        """What the table is doing now: OVER, or one of the game's own phases."""

    @abstractmethod
    def player(self) -> int:
        """Whose turn it is, or NOBODY."""

    @abstractmethod
    def parts(self) -> list[Parts]:
        """For each seat, the named amounts that add up to its score."""

    def steps(self) -> dict[int, str]:
        """Where the table can say that it is, with the name that a record gives to each."""
        return {}

    def finished(self) -> bool:
        return self.ended

    def step_before_the_end(self) -> int | None:
        """Where to go in place of ending early, if nothing can be scored without it."""
        return None

    def start_player(self) -> int:
        return 0

    def is_summary(self) -> bool:
        """Whether only the totals are entered, or only who won."""
        return self.detail in SUMMARIES

    # The sheet

    def rows(self) -> list[int]:
        """In the order in which they are asked for."""
        return []

    def line(self, row: int) -> Line:
        """Raises Illegal for a row that this game does not have."""
        if row != TOTAL or self.detail != TOTALS:
            raise Illegal("the sheet has no such row")
        return Line("Totals", range(self.seats), usual=self.USUAL_TOTAL, least=-LARGEST, stride=10)

    def cells(self, row: int) -> Sequence[int | None]:
        """By seat. None is a blank."""
        return self.sheet.get(row) or (None,) * self.seats

    def amounts(self, row: int) -> list[int]:
        return [amount or 0 for amount in self.cells(row)]

    def blanks(self, row: int) -> list[int]:
        """The seats that have yet to be asked."""
        cells = self.cells(row)
        return [seat for seat in self.line(row).seats if cells[seat] is None]

    def why_not_cell(self, row: int, seat: int) -> str:
        return ""

    def write(self, row: int, seat: int, amount: int | None) -> None:
        cells, self.sheet = list(self.cells(row)), dict(self.sheet)  # snapshots share the old one
        cells[seat] = amount
        self.sheet[row] = tuple(cells)

    def points_to_keep(self) -> list[tuple[int, int, int]]:
        """Row, seat and points: what is worked out so far, for a table that goes on by points."""
        return []

    # Ranks

    def sides(self) -> Sequence[int]:
        """By seat, a number that only its team-mates share."""
        return range(self.seats)

    def side_name(self, seat: int) -> str:
        return self.names[seat]

    def merits(self, totals: list[int]) -> list[int]:
        """What ranks each seat. More is better."""
        return totals

    def breaks_ties(self) -> bool:
        """If not, the table names the winner of a tie."""
        return not self.is_summary()

    def tie_breakers(self) -> list[int]:
        return [0] * self.seats

    def tie_levels(self) -> list[list[int]]:
        """Each tie-break in turn. More is better."""
        return [self.tie_breakers()]

    def tie_questions(self, merits: list[int], tied: list[int]) -> tuple[list[int], list[int]]:
        """The tied whose tie-break only the table knows, and those of them that it has not told."""
        asked = [seat for seat in tied if self.ASKS_ABOUT_EVERY_TIE or merits[seat] == max(merits)]
        asked = [seat for seat in asked if self.tie_answer(seat) is not None]
        return asked, [seat for seat in asked if self.tie_answer(seat) == BLANK]

    def tie_answer(self, seat: int) -> int | None:
        """What a tied player said for the tie-break, or BLANK; None where the game knows it."""
        return None

    def tie_words(self, seat: int, rivals: list[int]) -> str:
        """Such as "5 pieces to 4"; empty where nothing breaks the tie."""
        if not self.TIE_BREAK:
            return ""
        counts = self.tie_breakers()
        unit = self.ONE_TIE_BREAK if counts[seat] == 1 and self.ONE_TIE_BREAK else self.TIE_BREAK
        return f"{counts[seat]} {unit} to " + ", ".join([str(counts[rival]) for rival in rivals])

    def require(self, phase: str, otherwise: str) -> None:
        found = self.phase()
        if found != phase:
            raise Illegal("the game is over" if found == OVER else otherwise)

    def require_seat(self, seat: int) -> None:
        if not 0 <= seat < self.seats:
            raise Illegal("no such player")

    def snapshot(self) -> dict[str, Any]:
        """Without the names, since no undo takes back a change of who sits where."""
        return {name: _copy(value) for name, value in self.__dict__.items() if name != "names"}

    def restore(self, snapshot: dict[str, Any]) -> None:
        for name, value in snapshot.items():
            setattr(self, name, _copy(value))

    def copy(self: G) -> G:
        """To try things on."""
        copy = type(self)(self.names, self.options)
        copy.restore(self.snapshot())
        return copy

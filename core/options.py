"""What a table chooses before a game. One declaration serves set-up, records, saves and docs."""

from typing import Any, Dict, Generic, Sequence, TypeVar

T = TypeVar("T")
Options = Dict[str, Any]  # Records and saves hold options by key, in this same form.

OFF_ON = ((False, "off"), (True, "on"))
NO_SEAT = -1
# A detail is how much the table enters. They run from the most to the least.
FULL, POINTS, TOTALS, WINNERS = DETAILS = "full", "points", "totals", "winners"
SUMMARIES = (TOTALS, WINNERS)  # The game's own rules have no part in these.


class Option(Generic[T]):
    """One choice that a table makes before a game.

    `default` is what a record or a save means by leaving the option out, so it never changes.
    It may be a dict by the number of players. Set-up then starts there, and remembers each.

    choices   each value with its wording. Set-up starts on the first.
    label     its row on the set-up screen; without one, it has no row
    note      the line under that row, or one for each choice
    is_seat   the choices are the players
    joins     a player of the game's own, such as the Automa. The value is its seat, or NO_SEAT,
              and a record marks that player with the option's key.
    limits    for some choices, the numbers of players that can have them
    least_detail   the least detail at which it matters
    needs     another option and those of its values under which this one matters
    ask       a question, with the numbers of players for which set-up must ask it the first time
    recorded  whether it stands under "options" in a record
    """

    def __init__(
        self,
        key: str,
        *,
        default: T | dict[int, T],
        choices: Sequence[tuple[T, str]] = (),
        label: str = "",
        note: str | tuple[str, ...] = "",
        is_seat: bool = False,
        joins: str = "",
        limits: dict[T, Sequence[int]] | None = None,
        least_detail: str = FULL,
        needs: "tuple[Option[Any], Sequence[object]] | None" = None,
        ask: tuple[str, tuple[int, ...]] = ("", ()),
        recorded: bool = True,
    ) -> None:
        self.key = key
        self._default = default
        self.depends_on_seats = isinstance(default, dict)
        self.choices = choices
        self.label = label
        self._note = note
        self.is_seat = is_seat
        self.joins = joins
        self.limits = limits
        self.least_detail = least_detail
        self.needs = needs
        self.ask = ask
        self.recorded = recorded

    def of(self, options: Options) -> T:
        return options[self.key]

    def default_for(self, seats: int) -> T:
        default = self._default
        if isinstance(default, dict):  # A game of totals takes more players than the rules do.
            return default[min(max(seats, min(default)), max(default))]
        return default

    def first_for(self, seats: int) -> T:
        """Returns the value on which set-up starts."""
        if self.choices and not self.depends_on_seats:
            return self.choices[0][0]
        return self.default_for(seats)

    def note_for(self, value: T) -> str:
        if isinstance(self._note, str):
            return self._note
        return self._note[[each for each, _ in self.choices].index(value)]

    def allows(self, value: T, seats: int) -> bool:
        return not self.limits or seats in self.limits.get(value, (seats,))

    def choices_for(self, names: list[str]) -> Sequence[tuple[Any, str]]:
        if self.joins:
            earlier = [(seat, f"in seat {seat + 1}") for seat in range(len(names))]
            return [(NO_SEAT, "off"), (len(names), "on")] + earlier
        if self.is_seat:
            return list(enumerate(names))
        if not self.limits:
            return self.choices
        return [choice for choice in self.choices if self.allows(choice[0], len(names))]

    def matters(self, options: Options) -> bool:
        if DETAILS.index(DETAIL.of(options)) > DETAILS.index(self.least_detail):
            return False
        if not self.needs:
            return True
        needed, values = self.needs
        return needed.of(options) in values and needed.matters(options)


def detail(points: str) -> Option[str]:
    """Returns the option that every game has.

    `points` is the wording of its choice of points by row, or "" for a game without that choice.
    """
    ways = (
        (FULL, "worked out", "Tallygrove does the sums"),
        (POINTS, points, "You count each part yourselves"),
        (TOTALS, "only totals", "You add up yourselves"),
        (WINNERS, "only who won", "No numbers at all"),
    )
    choices = [(value, wording) for value, wording, _ in ways if wording]
    notes = tuple([note for _, wording, note in ways if wording])
    return Option(
        "detail", default=FULL, choices=choices, label="Scores", note=notes, least_detail=WINNERS
    )


DETAIL = detail("")
# Guests are the seats of those who play this game only. A record flags each such player instead.
GUESTS: Option[list[int] | None] = Option(
    "guests", default=None, least_detail=WINNERS, recorded=False
)

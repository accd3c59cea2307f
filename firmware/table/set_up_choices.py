"""What has been chosen on a game's set-up screen, and the rows that change it."""

from typing import Any, Sequence, TypeVar

from core import games
from core.game import NOBODY, Game
from core.options import GUESTS, NO_SEAT, SUMMARIES, Option, Options
from core.rules import Rules
from firmware.context import Context
from firmware.saves import lineup
from firmware.saves.settings import Section
from firmware.ui.menu import Item, cycle
from firmware.ui.question import Question

T = TypeVar("T")


class FirstTime(Question):
    corner = "Asked once"


class SetUpChoices:
    """The choices of set-up. `kept` is the game's section of the settings, for Start to store."""

    def __init__(self, context: Context, rules: Rules[Game]) -> None:
        self.ui, self.settings = context.ui, context.store.settings
        self._context = context
        self.guests: list[int] = []  # The list holds their seats.
        self._drawn_for: list[str] = []  # These were the players when a start was drawn.
        self._rules, self._options = rules, rules.options
        self.title = games.title(rules.name)
        self._section: Section[Any] = Section(rules.name)  # Each Option declares its own type.
        self.kept = dict(self.settings.entries(self._section))
        for option in [option for option in self._options if option.is_seat]:
            self.kept.pop(option.key, None)  # Somebody else may sit in that seat by now.

    def remember(self) -> None:
        self.settings.update(self._section, self.kept)

    async def open(self, title: str) -> bool:
        """Finds the layout of this title, or else asks for one, in a game that has layouts."""
        return True

    def counts_by_the_rules(self) -> range:
        listing = games.listed(self._rules.name)
        return range(listing.fewest_players, listing.most_players + 1)

    def counts(self) -> range:
        """Returns the numbers of players that may play."""
        is_summary = self.get(self._rules.detail) in SUMMARIES
        return games.ANY_TABLE if is_summary else self.counts_by_the_rules()

    def seats(self) -> int:
        """Returns the number of seats, without any player of the game's own."""
        counts = self.counts()
        seats = lineup.count(self.settings, lineup.USUAL_SEATS)
        return min(max(seats, counts[0]), counts[-1])

    def set_seats(self, seats: int) -> None:
        lineup.set_count(self.settings, seats)

    def seat_everybody(self) -> None:
        """Shows the lineup as the players, with any player of the game's own among them."""
        names, colours = lineup.seated(self.settings, self.seats())
        for option in self._options:
            if option.joins and (seat := self.get(option)) != NO_SEAT:
                spare = max([c for c in range(len(games.COLOURS)) if c not in colours])
                names.insert(seat, option.joins)
                colours.insert(seat, spare)
        self.guests = [seat for seat, name in enumerate(names) if not name]
        self._context.show_players(lineup.with_guests_named(names, colours), colours)

    def reseat(self, order: list[int]) -> None:
        """Moves the people. `order` has the old place in the lineup of each new one."""
        lineup.reorder(self.settings, order)
        self.seat_everybody()

    def give_the_start(self, place: int) -> None:
        """Makes this place in the lineup the first. Everybody keeps their neighbours."""
        self.reseat([(place + step) % self.seats() for step in range(self.seats())])
        self._drawn_for = self.ui.names
        for option in self._options:
            if option.is_seat:
                self.set(option, self.people()[0])

    def people(self) -> list[int]:
        """Returns the seats of the lineup, which are all but that of a player of the game's own."""
        own = [self.get(option) for option in self._options if option.joins]
        return [seat for seat in range(len(self.ui.names)) if seat not in own]

    def starter(self) -> int:
        """Returns the seat that was drawn to start, unless the table has since chosen otherwise."""
        if self.ui.names != self._drawn_for:
            return NOBODY
        seat = self.people()[0]
        is_overruled = any(self.get(each) != seat for each in self._options if each.is_seat)
        return NOBODY if is_overruled else seat

    def may_have_teams(self) -> bool:
        return False

    def set_team(self, seat: int, team: str | None) -> None:
        """Puts a seat in a team, in a game that may have teams."""

    def key_of(self, option: Option[Any]) -> str:
        """Returns the key under which a choice is kept. Games with one key share the choice."""
        if option.joins:
            return option.key + str(self.seats())
        return option.key + str(len(self.ui.names)) if option.depends_on_seats else option.key

    def choices_of(self, option: Option[Any]) -> Sequence[tuple[Any, str]]:
        if not option.joins:
            return option.choices_for(self.ui.names)
        return option.choices_for([""] * self.seats()) if self.seats() + 1 in self.counts() else ()

    def set(self, option: Option[T], value: T) -> None:
        self.kept[self.key_of(option)] = value

    def get(self, option: Option[T]) -> T:
        first = option.first_for(len(self.ui.names))
        value = self.kept.get(self.key_of(option), first)
        is_offered = value != first and value in [each for each, _ in self.choices_of(option)]
        return value if is_offered else first

    def _all(self) -> Options:
        return {option.key: self.get(option) for option in self._options}

    def options(self) -> Options:
        """Returns the options for a new game. One that does not matter has its starting value."""
        chosen, seats = self._all(), len(self.ui.names)
        chosen[GUESTS.key] = self.guests or None
        return {
            each.key: each.of(chosen) if each.matters(chosen) else each.first_for(seats)
            for each in self._options
        }

    async def ask_what_is_new(self) -> bool:
        """Asks once for what only this table can know. Returns False if the table goes back."""
        for option in self._options:
            text, seats = option.ask
            is_new = self.seats() in seats and self.key_of(option) not in self.kept
            if is_new and option.matters(self._all()):
                values = [value for value, _ in option.choices]
                question = FirstTime(
                    self.ui, option.label, text, [Item(w) for _, w in option.choices]
                )
                question.cursor = values.index(self.get(option))
                place = await question
                if place is None:
                    return False
                self.set(option, values[place])
        return True

    def options_with_rows(self) -> list[Option[Any]]:
        chosen = self._all()
        shown = [option for option in self._options if option.label and option.matters(chosen)]
        return [option for option in shown if len(self.choices_of(option)) > 1]

    def rows(self) -> list[Item]:
        return [self._row(option, self.get(option)) for option in self.options_with_rows()]

    def _row(self, option: Option[Any], value: object) -> Item:
        choices, note = self.choices_of(option), option.note_for(value)
        return cycle(option.label, value, choices, lambda new: self.set(option, new), note)

"""The real firmware in this process, with helpers that press its buttons as a person would."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Self

from core import games, records
from core.club.names import person
from core.pad.layouts import Layout
from firmware.app import App
from firmware.saves import layouts
from firmware.saves.session import Session
from hal.buttons import NAMES
from hal.device import Device
from hal.screen import Screen
from hal.sim.parts import NO_CHANCE, HostButtons, HostPower
from tools.common.errors import ToolError
from tools.devices.in_memory import Files, InMemory

_MOST_PRESSES = 50_000  # A pilot that is lost would otherwise press on for ever.
_DEEPEST = 30  # No screen is more presses of B than this from the game.


class Handheld:
    has_touch = False

    def __init__(
        self, files: Files | None = None, screen: Screen | None = None, seed: int = NO_CHANCE
    ) -> None:
        self.files = {} if files is None else files
        storage = InMemory(self.files)
        self._power = HostPower(seed)
        self.device = Device(screen or Screen(), HostButtons(), storage, self._power)
        self.keys: list[str] = []
        self.pushed: list[Layout] = []  # The keys count on these being on the device.
        self.restart()

    def restart(self) -> Self:
        self.app = self.boot()
        self.context = self.app.context
        self.run_until_idle()
        return self

    def boot(self) -> App:
        return App(self.device)

    @property
    def view(self) -> Any:
        return self.app.flows.view

    @property
    def screen_name(self) -> str:
        return type(self.view).__name__

    @property
    def session(self) -> Session[Any]:
        assert self.context.session
        return self.context.session

    @property
    def game(self) -> Any:
        return self.session.game

    def run_until_idle(self) -> None:
        while self.app.tick():
            pass
        fault, self._power.fault = self._power.fault, None
        if fault:
            raise fault

    def push_a_layout(self, layout: Layout) -> None:
        if not layouts.keep(self.context.store.settings, layout):
            raise ToolError("this record's layout is too long for a handheld")
        self.pushed.append(layout)

    def push_button(self, key: int) -> None:
        self.device.buttons.queue(key)

    def press(self, *keys: str) -> Self:
        for key in keys:
            if len(self.keys) > _MOST_PRESSES:
                raise ToolError(f"the presses go round in circles at {self.view.title!r}")
            self.keys.append(key)
            self.push_button(NAMES.index(key))
            self.run_until_idle()
        return self

    def routes(
        self, through: Callable[[int], bool] = lambda _: True
    ) -> Iterable[tuple[int, list[str]]]:
        """Yields each place that the cursor can reach, nearest first, with the presses to it."""
        found: dict[int, list[str]] = {self.view.cursor: []}
        queue = [self.view.cursor]
        for place in queue:
            yield place, found[place]
            for key, name in enumerate(NAMES[:4]):
                reached = self.view.step(place, key)
                if reached not in found and through(reached):
                    found[reached] = [*found[place], name]
                    queue.append(reached)

    def seek(self, *wanted: int) -> Self:
        """Moves the cursor to the nearest of these places."""
        for place, keys in self.routes():
            if place in wanted:
                return self.press(*keys)
        raise ToolError(f"the device does not offer that on the screen {self.view.title!r}")

    def take(self, *wanted: int) -> Self:
        """Chooses the nearest of these places."""
        return self.seek(*wanted).press("A")

    def places_of(self, label: str, seat: int | None = None) -> list[int]:
        items = enumerate(self.view.items)
        return [n for n, item in items if item.label == label and seat in (None, item.seat)]

    def point_at(self, label: str, seat: int | None = None) -> Self:
        return self.seek(*self.places_of(label, seat))

    def choose(self, *labels: str) -> Self:
        for label in labels:
            self.take(*self.places_of(label))
        return self

    def number(self, *values: int) -> Self:
        for value in values:
            self.take(value)
        return self

    def menu(self, *labels: str) -> Self:
        return self.press("Y").choose(*labels)

    def type(self, words: str) -> Self:
        """Types the words on the screen's keyboard, and presses Done."""
        view = self.view
        for letter in words:
            if letter not in map(view.key_at, view.spots):
                self.press("X")
            self.take(*[spot for spot in view.spots if view.key_at(spot) == letter])
        return self.press("Y")

    def adjust(
        self, label: str, now: Callable[[], object], wanted: object, values: Sequence[object] = ()
    ) -> Self:
        """Nudges an item to the wanted value, the shorter way round if its `values` are given."""
        is_behind = wanted in values and (
            (values.index(wanted) - values.index(now())) % len(values) > len(values) // 2
        )
        for _ in range(9):
            if now() == wanted:
                return self
            self.nudge(label, "LEFT" if is_behind else "RIGHT")
        raise ToolError(f"the device has no such choice for {label!r}")

    def nudge(self, label: str, key: str) -> None:
        self.point_at(label).press(key)

    def choose_a_game(self, game: str) -> Self:
        return self.choose("New game", games.title(game))

    def choose_options(self, game: str, seats: int, options: dict[str, Any]) -> Self:
        """Chooses options on the set-up screen, and skips any that has no row there."""
        choices = self.view.choices
        for option in records.format_of(game).rules.options:
            if seats in choices.counts():  # An option for less detail may have to be chosen first.
                self.adjust("Players", choices.seats, seats, choices.counts())
            if option.key in options and option.label in [item.label for item in self.view.items]:
                values = [value for value, _ in choices.choices_of(option)]
                self.adjust(option.label, partial(choices.get, option), options[option.key], values)
        return self.adjust("Players", choices.seats, seats)

    def set_up(self, game: str, seats: int = 2, **options: Any) -> Self:
        """Goes from home to a filled-in set-up screen. `seats` counts only people."""
        if self.choose_a_game(game).screen_name == "LayoutPicker":
            self.choose(options.get("title") or "Any game")
        return self.choose_options(game, seats, options)

    def begin(self) -> Self:
        """Starts from the set-up screen, and gives the first answer to any one-off question."""
        return self.press("X").take_the_first_answers("FirstTime", "NewEvening")

    def take_the_first_answers(self, *questions: str) -> Self:
        while self.screen_name in questions:
            self.press("A")
        return self

    def start(self, game: str, seats: int = 2, **options: Any) -> Self:
        self.set_up(game, seats, **options).begin()
        return self.take_the_first_answers("NoPrizes", "NewEvening")

    def seat(self, *names: str) -> Self:
        """Seats people from the set-up screen and goes back. New names are typed; "" is a guest."""
        self.press("Y", "Y")
        for name in names:
            if person(name) in self.view.cells:
                self.take(self.view.cells.index(person(name)))
            else:
                self.press("X").type(name)
        return self.press("B")

    def skip_the_ending(self) -> Self:
        assert self.screen_name in ("ScoreReveal", "Winner"), self.screen_name
        return self.press("X")

    def end_early(self) -> Self:
        return self.menu("End the game now", "End and score").say_that_blanks_are_0()

    def say_that_blanks_are_0(self) -> Self:
        return self.choose("It is all 0") if self.screen_name == "MissingEntries" else self

    def abandon(self) -> Self:
        return self.menu("End the game now", "End, and don't count it")

    def go_on_with_x(self) -> Self:
        """Presses X, and says yes if the screen asks whether that was meant."""
        return self.press("A") if self.press("X").screen_name == "ReallyGoOn" else self

    def back_to_the_game(self) -> Self:
        """Closes whatever has been opened over the game's own flow."""
        for _ in range(_DEEPEST):
            if not self.app.flows.covered:
                return self
            self.press("B")
        raise ToolError(f"B does not lead back from the screen {self.view.title!r}")

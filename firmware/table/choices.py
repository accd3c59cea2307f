"""What has been chosen on a game's set-up screen, and the rows that change it."""

from typing import Any, Sequence

from core.games import FEWEST_PLAYERS
from core.options import Option, Options
from firmware.ui.menu import Item, cycle
from firmware.ui.ui import Ui


class Choices:
    """`kept` is the game's section of the settings, as it will be stored on Start."""

    def __init__(self, ui: Ui, options: Sequence[Option[Any]], kept: dict[str, Any]) -> None:
        self.ui = ui
        self._options = options
        self.kept = kept

    def seats(self) -> int:
        return self.kept.get("seats", FEWEST_PLAYERS)

    def set_seats(self, seats: int) -> None:
        self.kept["seats"] = seats

    def _key(self, option: Option[Any]) -> str:
        return option.key + (str(self.seats()) if option.depends_on_seats() else "")

    def set(self, option: Option[Any], value: object) -> None:
        self.kept[self._key(option)] = value

    def get(self, option: Option[Any]) -> Any:
        first = option.first_for(self.seats())
        value = self.kept.get(self._key(option), first)
        values = [each for each, _ in option.choices_for(self.ui.names)]
        return value if value in values or not values else first

    def _all(self) -> Options:
        return {option.key: self.get(option) for option in self._options}

    def options(self) -> Options:
        """For a new game. An option that does not matter is left at its default."""
        chosen = self._all()
        return {each.key: each.of(chosen) for each in self._options if each.matters(chosen)}

    def rows(self) -> list[Item]:
        chosen = self._all()
        shown = [option for option in self._options if option.label and option.matters(chosen)]
        return [self._row(option, option.of(chosen)) for option in shown]

    def _row(self, option: Option[Any], value: object) -> Item:
        names = [name[:10] for name in self.ui.names]
        choices, note = option.choices_for(names), option.note_for(value)
        return cycle(option.label, value, choices, lambda new: self.set(option, new), note)

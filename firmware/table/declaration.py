"""The declaration of a game on the handheld. Each game's folder has one, as GAME."""

from typing import Awaitable, Callable, Generic, TypeVar

from core.game import Game
from core.options import Options
from core.rules import Rules
from firmware.areas import Area, load
from firmware.context import Context
from firmware.table.table import Table
from firmware.ui.menu import Item
from firmware.ui.ui import Action, Ui

G = TypeVar("G", bound=Game)


class Declaration(Generic[G]):
    """Only `play` is needed. A game that is entered with less than everything has the screens of
    firmware.table.totals_entry in place of `play`, `menu`, `explanation` and `ending`.

    play        the flow: from the game as it stands, on towards its end. It is called again for
                as long as the game is not finished.
    menu        the game's own items in the menu under Y
    working     shows why one seat scored what it did
    ending      opens the ending that every game has. It gives a true value unless it is skipped.
    part_label  the wording of a part of one seat's score, or "" to leave it out
    tie         asks for a tie-break that the game does not know, with or without a way back.
                It gives a true value once that is answered.
    prepare     adds to the options what must be new for each game, such as a random start
    has_lesson  whether the game's folder has a lesson.py, with its SLIDES
    has_set_up  whether it has a set_up.py, whose CHOICES is its own subclass of Choices
    has_review  whether it has a review.py, whose FINDINGS is its own subclass of Findings
    """

    def __init__(
        self,
        rules: Rules[G],
        *,
        play: Callable[[Table[G]], Awaitable[None]],
        menu: Callable[[Table[G]], list[Item]] | None = None,
        explanation: Callable[[Table[G], int], Awaitable[object]] | None = None,
        ending: Callable[[Table[G]], Awaitable[object]] | None = None,
        part_label: Callable[[G, int, str], str] | None = None,
        tie: Callable[[Table[G], bool], Awaitable[object]] | None = None,
        prepare: Callable[[Context, int, Options], None] | None = None,
        has_lesson: bool = False,
        has_set_up: bool = False,
        has_review: bool = False,
    ) -> None:
        self.rules = rules
        self.play = play
        self.menu = menu
        self.explanation = explanation
        self.ending = ending
        self.part_label = part_label
        self.tie = tie
        self.prepare = prepare
        self.has_lesson = has_lesson
        self.has_set_up = has_set_up
        self.has_review = has_review

    def teaching(self, teach: Action) -> list[Item]:
        """For a menu."""
        item = Item("How to play", teach, note="In a few pictures")
        return [item] if self.has_lesson else []

    async def teach(self, ui: Ui) -> None:
        if not self.has_lesson:
            ui.toast("This game has no lesson")
            return
        with Area():
            from firmware.ui.lesson import Lesson

            await Lesson(ui, load(f"firmware.{self.rules.name}.lesson").SLIDES)

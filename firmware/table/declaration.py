"""The declaration of a game on the handheld. Each game's folder has one, as GAME."""

from typing import Awaitable, Callable, Generic, TypeVar

from core.game import Game
from core.options import Options
from core.rules import Rules
from firmware.context import Context
from firmware.table.choices import Choices
from firmware.table.table import Table
from firmware.table.ties import TieQuestion
from firmware.ui.menu import Item

G = TypeVar("G", bound=Game)


class Declaration(Generic[G]):
    """Only `play` is needed.

    play        the flow: from the game as it stands, on towards its end. It is called again for
                as long as the game is not finished.
    menu        the game's own items in the menu under Y
    working     shows why one seat scored what it did
    ending      shown once, between the last entry and the standings
    part_label  the wording of a part of one seat's score, or "" to leave it out
    tie         how to ask for a tie-break that the game does not know
    set_up      the rows of the set-up screen, where the options' own are not all
    prepare     adds to the options what must be new for each game, such as a random start
    """

    def __init__(
        self,
        rules: Rules[G],
        *,
        play: Callable[[Table[G]], Awaitable[None]],
        menu: Callable[[Table[G]], list[Item]] | None = None,
        working: Callable[[Table[G], int], Awaitable[object]] | None = None,
        ending: Callable[[Table[G]], Awaitable[object]] | None = None,
        part_label: Callable[[G, int, str], str] | None = None,
        tie: TieQuestion[G] | None = None,
        set_up: Callable[[Choices], list[Item]] = Choices.rows,
        prepare: Callable[[Context, int, Options], None] | None = None,
    ) -> None:
        self.rules = rules
        self.play = play
        self.menu = menu
        self.working = working
        self.ending = ending
        self.part_label = part_label
        self.tie = tie
        self.set_up = set_up
        self.prepare = prepare

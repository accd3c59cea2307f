"""What a game's flow is handed: the game, the screen, and the way to play a move."""

from typing import Any, Awaitable, Callable, Generic, Literal, TypeVar

from core.game import Game, Illegal
from core.moves import MoveOf
from firmware.context import Context
from firmware.saves.session import Session

G = TypeVar("G", bound=Game)
T = TypeVar("T")
# After the last three, whose screens take the place of the game's, the table sits down again.
Leaving = Literal["for good", "for a rematch", "to reopen", "to share", "to amend", "to honour"]


class Restart(Exception):
    """Closes every screen of the game. Its flow begins again, from the game as it stands."""


class StepOut(Exception):
    """Closes every screen of the game, to make room for an errand. The flow then begins again."""

    def __init__(self, errand: Callable[[], Awaitable[object]]) -> None:
        self.errand = errand


class Leave(Exception):
    """Closes every screen of the game, and gets up from the table."""

    def __init__(self, why: Leaving) -> None:
        self.why = why


class Table(Generic[G]):
    def __init__(self, context: Context, session: Session[G]) -> None:
        self.context = context
        self.session = session
        self.game = session.game
        self.ui = context.ui
        self.settings = context.store.settings
        self.random_below = context.device.power.random_below
        self._shared: dict[object, Any] = {}

    def play(self, *moves: MoveOf[G]) -> bool:
        """Enter the moves of one confirmation, which are undone together; or say why not."""
        try:
            self.session.enter(*moves)
        except Illegal as reason:
            self.ui.toast(str(reason))
            return False
        return True

    async def play_and_return(self, *moves: MoveOf[G]) -> None:
        """From anywhere under the menu: enter the moves, and go back to the game."""
        if self.play(*moves):
            raise Restart

    async def step_out(self, errand: Callable[["Table[G]"], Awaitable[object]]) -> None:
        """From the menu, for screens that are too large to open over the game's own."""
        raise StepOut(lambda: errand(self))

    def shared(self, kind: Callable[["Table[G]"], T]) -> T:
        """This table's one object of a class, for what is no part of the game: a picture, dice."""
        if kind not in self._shared:
            self._shared[kind] = kind(self)
        return self._shared[kind]

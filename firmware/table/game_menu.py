"""The menu that Y opens anywhere in a game. Undo and redo are its X and Y."""

from core import games
from core.game import FINISH
from firmware.ui.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table.session import Session


class GameMenu(Menu):
    def __init__(self, session: "Session") -> None:
        super().__init__(session.app, games.title(session.saved.game))
        self._session = session
        self.corner = f"Game {session.saved.number}"
        self.hints = ("OK", "Back", "Undo", "Redo") if session.journal else ("OK", "Back", "", "")

    def build(self) -> list[Item]:
        session = self._session
        if not session.journal:
            from firmware.table.past_game import items

            return items(session)
        home = Item("Home", session.close, note="The game stays saved")
        if session.game.finished():
            return session.flow.menu(session) + [Item("Rematch", self._rematch), home]
        return session.flow.menu(session) + [
            Item("Scores so far", lambda: self.app.push(session.standings())),
            Item("End the game now", self._ask_to_end, note="And score it as it stands"),
            home,
        ]

    def _rematch(self) -> None:
        from firmware.table.past_game import rematch

        rematch(self._session)

    def _ask_to_end(self) -> None:
        from firmware.ui.page import Question

        answers = [
            Item("Play on", self.app.pop),
            Item("End and score", lambda: self._session.play((FINISH,))),
        ]
        text = "It is scored as it stands. Undo takes this back."
        self.app.push(Question(self.app, "End the game now?", text, answers))

    def on_x(self) -> None:
        if self._session.journal:
            self._session.undo()

    def on_y(self) -> None:
        if self._session.journal:
            self._session.redo()

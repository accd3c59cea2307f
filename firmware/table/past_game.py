"""The menu of a game from history: rematch, reopen, delete."""

from core import games
from firmware.ui.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table.session import Session


class PastGame(Menu):
    hints = ("OK", "Back", "", "")
    is_game_menu = True

    def __init__(self, session: "Session") -> None:
        super().__init__(session.app, games.title(session.saved.game))
        self._session, self._saved = session, session.saved
        self.corner = f"Game {session.saved.number}"
        self.items = [
            Item("Rematch", self._rematch, note="Same players and options"),
            Item("Reopen", self._reopen, note="To play on, or correct it"),
            Item("Delete", self._ask_to_delete),
        ]

    def _rematch(self) -> None:
        self._session.make_room()
        from firmware.shell.starting import rematch

        rematch(self.app, self._saved)

    def _reopen(self) -> None:
        self._session.make_room()
        from firmware.shell.starting import take_over

        take_over(self.app, self._saved)

    def _ask_to_delete(self) -> None:
        self._session.make_room()
        from firmware.ui.page import Question

        answers = [Item("Keep it", self.app.pop), Item("Delete it", self._delete)]
        text = f"Game {self._saved.number} will be gone for good."
        self.app.push(Question(self.app, "Delete this game?", text, answers))

    def _delete(self) -> None:
        from firmware.saves import recovery

        store, saved = self.app.store, self._saved
        try:
            if recovery.number_in(store.journals[saved.game]) == saved.number:
                store.journals[saved.game].delete()
            store.history().remove(saved.number)
        except OSError:
            self.app.toast("Storage is too full to rewrite", True)
        self._session.close()

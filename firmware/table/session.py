"""An open game: its rules and log, its journal, and the screens that belong to it.

A game's flow.py has:
  current(session)        the view for the game as it stands, while it is not finished
  tie_question(session)   a view that asks for what a tie-break lacks, or None
  explain(session, seat)  a view of the working, or None; shown before the standings at the end
  menu(session)           its own items of the Y menu
  part_label(game, seat, part) and DEEDS, the wording of a score's parts and of each verb
"""

from core import games
from core.game import FINISH, STAGE, Illegal
from core.standings import Standings
from core.timeline import Timeline
from firmware.saves.journal import ENTRY, REDO, UNDO, Journal
from firmware.saves.saved_game import SavedGame
from firmware.table.game_menu import GameMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.game import Move
    from firmware.app import App
    from firmware.ui.view import View

_LONGEST_LOG = 16_000  # some 5,000 entries: it must fit in memory twice over


class Session:
    def __init__(self, app: "App", saved: SavedGame, journal: Journal | None) -> None:
        """Without a journal, the game is one from history, and is only looked at."""
        self.app = app
        self.saved = saved
        self.journal = journal
        self.game: Any = games.module(saved.game, "rules").new_game(saved.names, saved.options)
        self.timeline = Timeline(self.game, saved.log)
        self.flow: Any = __import__("firmware." + saved.game + ".flow", None, None, ("_",))
        self.kept: dict[str, Any] = {}  # what views keep between them; never saved
        self.came_from: View | None = None
        self.save_due = False
        self._steps: list[tuple[int, bytes]] = []
        self._in_history = True  # until it is known not to be
        self._just_finished = False

    def enter(self, *moves: "Move") -> bool:
        """Play one confirmed entry, or say why not."""
        was_finished = self.game.finished()
        try:
            if self.timeline.end > _LONGEST_LOG and moves[-1][0] != FINISH:
                raise Illegal("this game is too long: end it")
            entry = self.timeline.enter(*moves)
        except Illegal as reason:
            self.app.toast(str(reason))
            return False
        self._just_finished = self._just_finished or (self.game.finished() and not was_finished)
        self._note(ENTRY, bytes(entry))
        if self._menu_depth():  # a correction: the views beneath the menu are out of date
            above, self._just_finished = self.app.views[self._menu_depth() :], False
            self.show()
            self.app.views += above
        return True

    def play(self, *moves: "Move") -> None:
        """Enter, and go on to whatever comes next."""
        if self.enter(*moves):
            self.show()

    def undo(self) -> None:
        if self.timeline.end:
            self._travelled(UNDO, "Undone: ", self.timeline.undo())
        else:
            self.app.toast("Nothing to undo")

    def redo(self) -> None:
        if self.timeline.can_redo():
            self._travelled(REDO, "Redone: ", self.timeline.redo())
        else:
            self.app.toast("Nothing to redo")

    def _travelled(self, tag: int, word: str, moves: "list[Move]") -> None:
        verbs = [move[0] for move in moves if move[0] < STAGE]
        ending = "the end of the game" if moves[-1][0] == FINISH else "going on"
        self._just_finished = False
        self._note(tag, b"")
        self.show()
        self.app.toast(word + (self.flow.DEEDS[verbs[-1]] if verbs else ending))

    def _note(self, tag: int, payload: bytes) -> None:
        self.saved.end = self.timeline.end
        self._steps.append((tag, payload))
        self.save_due = True

    def show(self) -> None:
        """Go to the view for the game as it stands."""
        if self.journal and not self.game.finished():
            self.app.show(self.flow.current(self))
            return
        question = self.journal and self.flow.tie_question(self)
        self.app.show(question or self.standings())
        if self._just_finished and not question:
            self._just_finished = False
            working = self.flow.explain(self, -1)
            if working:
                self.app.push(working)

    def _menu_depth(self) -> int:
        """Where the game menu is among the views, or 0 if it is not open."""
        for depth, view in enumerate(self.app.views):
            if isinstance(view, GameMenu):
                return depth
        return 0

    def standings(self) -> "View":
        from firmware.table.standings import StandingsView

        return StandingsView(self)

    def open_menu(self) -> None:
        if self._menu_depth():
            del self.app.views[self._menu_depth() :]
        self.app.push(GameMenu(self))

    def save(self) -> bool:
        """Journal what is new, and keep history in step. False where storage would not take it."""
        steps, self._steps, self.save_due = self._steps, [], False
        if not self.journal:
            return True
        try:
            if self.journal.unsaved:
                self.journal.write(self.saved)
            else:
                for tag, payload in steps:
                    self.journal.append(self.saved, tag, payload)
            if self.game.finished():
                self.file()
            elif self._in_history:
                self.app.store.history.remove(self.saved.number)
                self._in_history = False
        except OSError:
            self.app.toast("Storage is full: not saved", True)
            return False
        return True

    def file(self) -> None:
        """Put the game in history as it stands. Raises OSError."""
        saved, standings = self.saved, Standings(self.game)
        saved.finished, saved.totals = self.game.finished(), standings.totals
        saved.ranks = standings.ranks
        self._in_history = True
        self.app.store.history.put(saved)

    def close(self) -> None:
        """Leave. A finished game that is safe in history gives up its journal."""
        app = self.app
        if self.journal and self.game.finished() and self.save():
            try:
                self.journal.delete()
            except OSError:
                pass  # it stays on offer under Continue
        app.go_home()
        if self.came_from:
            app.push(self.came_from)

"""A suggested turn, to take or leave."""

from core.photosynthesis.options import LEVELS
from core.photosynthesis.plan_reasons import Reason
from core.photosynthesis.plans import Entry, actions_of, apply_all
from core.photosynthesis.rules import Photosynthesis
from firmware.photosynthesis.move_preview import MovePreview
from firmware.photosynthesis.thinking import Thinking
from firmware.photosynthesis.turn_view import announce_any_round
from firmware.table.table import Table


async def suggest(table: Table[Photosynthesis]) -> None:
    """Suggests a turn, and plays its actions if they are taken. The player still ends the turn."""
    plan = await Thinking(table, LEVELS[-1], "Cancel")
    if plan and await Suggestion(table, actions_of(plan)):
        turn = table.game.turns
        for entry in actions_of(plan):
            table.play(*entry)
        if table.game.turns != turn:
            announce_any_round(table)


class Suggestion(MovePreview):
    """The cursor is 0 for the whole turn with its reason, and then each action."""

    answer: bool | None

    def __init__(self, table: Table[Photosynthesis], actions: list[Entry]) -> None:
        super().__init__(table)
        self._actions, self._reason = actions, Reason(table.game, actions)
        self.stops = len(actions) + 1
        self.hints = ("Take it", "Leave it", "") if actions else ("", "Back", "")

    def draw(self) -> None:
        if self.cursor:
            self._draw_action(self.cursor - 1)
            return
        self.game, self.words = self._reason.after, self._reason.line()
        self.title, self.corner = "Suggestion", "▶ Each move" if self._actions else ""
        self.picture.board(self.game.board, self.game.sun)
        for cell, piece in enumerate(self.table.game.board):
            if piece != self.game.board[cell]:
                self.picture.ring(cell)
        self.draw_energy()

    def _draw_action(self, place: int) -> None:
        self.game, self.corner = self.table.game.copy(), f"◀▶ {place + 1}/{len(self._actions)}"
        apply_all(self.game, self._actions[:place])
        self.draw_entry(self._actions[place])

    def on_a(self) -> None:
        if self._actions:
            self.give(True)

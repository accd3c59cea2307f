"""The handheld's own turns, and the turns that it suggests."""

from core.photosynthesis.options import LEVELS
from core.photosynthesis.planning import Entry, Planner, actions_of, apply_all
from core.photosynthesis.reasons import Reason
from core.photosynthesis.rules import Photosynthesis
from firmware.photosynthesis.in_turn import InTurn, announce_any_round
from firmware.photosynthesis.seats import ByHand, level_of
from firmware.photosynthesis.showing import Showing
from firmware.table.table import Table

_TRIES_AT_A_TIME = 4  # between two looks at the keys


async def take_a_turn(table: Table[Photosynthesis]) -> None:
    """Each action is entered once its pieces are moved. B hands the rest to the table."""
    plan = await Thinking(table, level_of(table.game), "By hand") or []
    for count, entry in enumerate(plan):
        if not (await OwnMove(table, entry, f"{count + 1}/{len(plan)}") and table.play(*entry)):
            break
        if entry is plan[-1]:
            announce_any_round(table)
            return
    table.shared(ByHand).turn = table.game.turns


async def suggest(table: Table[Photosynthesis]) -> None:
    """The player ends the turn, as ever."""
    plan = await Thinking(table, LEVELS[-1], "Cancel")
    if plan and await Suggestion(table, actions_of(plan)):
        turn = table.game.turns
        for entry in actions_of(plan):
            table.play(*entry)
        if table.game.turns != turn:
            announce_any_round(table)


class Thinking(InTurn):
    answer: list[Entry] | None
    thinks = True

    def __init__(self, table: Table[Photosynthesis], level: int, way_out: str) -> None:
        super().__init__(table)
        self.corner, self.hints = f"Level {level}", ("", way_out, "")
        self._planner = Planner(self.game, level)
        self._steps, self._tried = self._planner.steps(), 0

    def draw(self) -> None:
        self.painter.board(self.game.board, self.game.sun)
        self.draw_energy()

    def status(self) -> str:
        return f"Thinking: {self._tried} ways tried"

    def work(self) -> None:
        for _ in self._steps:
            self._tried += 1
            if self._tried % _TRIES_AT_A_TIME == 0:
                return
        self.give(self._planner.entries)


class OwnMove(Showing):
    answer: bool | None
    hints = ("Done", "By hand", "")

    def __init__(self, table: Table[Photosynthesis], entry: Entry, place: str) -> None:
        super().__init__(table)
        self._entry, self.corner = entry, f"{self.stage()}: {place}"

    def draw(self) -> None:
        self.draw_entry(self._entry)

    def on_a(self) -> None:
        self.give(True)


class Suggestion(Showing):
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
        self.painter.board(self.game.board, self.game.sun)
        for cell, piece in enumerate(self.table.game.board):
            if piece != self.game.board[cell]:
                self.painter.ring(cell)
        self.draw_energy()

    def _draw_action(self, place: int) -> None:
        self.game, self.corner = self.table.game.copy(), f"◀▶ {place + 1}/{len(self._actions)}"
        apply_all(self.game, self._actions[:place])
        self.draw_entry(self._actions[place])

    def on_a(self) -> None:
        if self._actions:
            self.give(True)

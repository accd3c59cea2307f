"""The whole game, an entry at a time, on a copy that changes nothing."""

from core.photosynthesis.rules import Photosynthesis
from firmware.photosynthesis.move_preview import MovePreview
from firmware.table.table import Table
from firmware.ui.view import direction
from hal.buttons import LEFT, RIGHT


class MoveHistory(MovePreview):
    """The game's entries. It opens at the end, since most disputes are about the last moves."""

    def __init__(self, table: Table[Photosynthesis]) -> None:
        super().__init__(table)
        self._timeline = table.session.timeline.fork()

    def draw(self) -> None:
        timeline = self._timeline
        game = self.game = timeline.game
        self.corner = "◀▶ " + self.stage()
        self.hints = ("Next" * timeline.can_redo(), "Back", "Start" * bool(timeline.end))
        if timeline.can_redo():
            self.draw_entry(timeline.ahead())
            return
        self.seat, self.title = -1, "The end" if game.finished() else "Now"
        self.words = "◀ The last move  ▲ Its turn" if timeline.end else "Nothing is played yet"
        self.picture.board(game.board, game.sun)
        self.draw_energy()

    def move(self, key: int) -> None:
        """Right and left go by an entry; down and up to the start of a turn."""
        timeline, turn = self._timeline, self.game.turns
        if direction(key) > 0:
            while timeline.can_redo():
                timeline.redo()
                if key >= LEFT or self.game.turns != turn:
                    break
        else:
            while timeline.end:
                timeline.undo()
                if key >= LEFT or not self.game.acted:
                    break
        self.ui.redraw()

    def on_a(self) -> None:
        self.move(RIGHT)

    def on_x(self) -> None:
        self._timeline = self.table.session.timeline.from_the_start()
        self.ui.redraw()

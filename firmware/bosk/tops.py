"""After the last leaf: who tops each square."""

from core.bosk.rules import WINTER
from core.game import STAGE
from firmware.bosk.painter import SquareChoice


class Tops(SquareChoice):
    title = "Who tops each square"
    painted, with_trees = True, False

    def _is_a_step(self) -> bool:
        return len(self.app.views) == 1

    def draw(self) -> None:
        self.hints = ("Counts", "", "Paint map") if self._is_a_step() else ("", "Back", "")
        self.offer_all()
        self.draw_ground()
        self.draw_pieces()
        self.draw_spot(self.cursor, True)
        tops = [pile & 7 for pile in self.game.piles if pile]
        self.draw_points([tops.count(seat) for seat in range(self.game.seats)])

    def status(self) -> str:
        return self.describe(self.place_of(self.cursor, True))

    def on_a(self) -> None:
        if self._is_a_step():
            self.session.play((STAGE, WINTER))

    def on_x(self) -> None:
        if self._is_a_step():
            from firmware.bosk.map import MapPainter

            self.app.push(MapPainter(self.session))

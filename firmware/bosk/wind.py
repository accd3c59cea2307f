"""Sets the wind by the d-pad."""

from core.bosk.board import WINDS
from core.bosk.rules import WIND
from firmware.bosk.painter import SIDE, Park
from firmware.ui.view import TOP
from hal.palette import NIGHT, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table.session import Session

_WIND_OF_KEY = (0, 2, 3, 1)


class WindChoice(Park):
    """The cursor is the wind."""

    corner = "Sets the wind"
    hints = ("OK", "", "")

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self.seat = self.game.player()
        self.title = self.app.names[self.seat] if self.seat >= 0 else "The table"
        self.cursor = max(self.game.wind, 0)

    def draw(self) -> None:
        self.draw_ground()
        self.draw_pieces()
        self.draw_spot(self.cursor, True)

    def draw_spot(self, spot: int, selected: bool) -> None:
        if selected:
            self.screen.fill(SIDE, TOP + 60, 63, 60, NIGHT)
            for row in range(3):
                self.screen.text(self.arrow(spot) * 3, SIDE + 12, TOP + 60 + 18 * row, YELLOW)

    def status(self) -> str:
        return "Press the way that it blows"

    def step(self, cursor: int, key: int) -> int:
        return (_WIND_OF_KEY[key] - self.turn) % len(WINDS)

    def on_a(self) -> None:
        self.session.play((WIND, self.cursor))

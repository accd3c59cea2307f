"""For each name and game: plays, wins, best and average."""

from core import games
from core.statistics import Statistics
from firmware.ui import paint
from firmware.ui.busy import Busy
from firmware.ui.view import TOP, View
from hal.palette import CREAM, MIST, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.app import App


def open_statistics(app: "App") -> None:
    def count() -> "Iterator[int]":
        history = app.store.history()
        statistics, last = Statistics(), history.last_number()
        for saved in history.games():
            if saved.finished:
                statistics.add(saved.game, saved.names, saved.totals, saved.ranks)
            if saved.number % 8 == 0:
                yield 100 - 100 * saved.number // max(last, 1)
        app.swap(PlayerStatistics(app, statistics))

    app.push(Busy(app, "Statistics", count()))


class PlayerStatistics(View):
    def __init__(self, app: "App", statistics: Statistics) -> None:
        super().__init__(app)
        self._rows = statistics.rows()
        self._names = sorted({row[0] for row in self._rows})
        self.stops = len(self._names)

    def draw(self) -> None:
        if not self._names:
            self.title = "Statistics"
            paint.centre(self.screen, "No finished games yet.", 120, 95, MIST)
            return
        self.title = self._names[self.cursor]
        self.corner = f"{self.cursor + 1}/{len(self._names)}"
        y = TOP + 3
        for name, game, plays, wins, best, average in self._rows:
            if name == self.title:
                self.screen.text(games.title(game), 6, y, YELLOW)
                paint.right(self.screen, f"won {wins} of {plays}", 234, y, CREAM)
                self.screen.text(f"best {best}, average {average}", 6, y + 19, MIST)
                y += 43

    def status(self) -> str:
        return "◀▶ Other players" if len(self._names) > 1 else ""

    def moved_from(self, old: int) -> None:
        self.app.redraw()

"""For each name and game: plays, wins, best and average."""

from core import games
from core.statistics import Statistics
from firmware.saves.history import History
from firmware.ui import paint
from firmware.ui.progress import Progress
from firmware.ui.ui import Ui
from firmware.ui.view import TOP, View
from hal.palette import CREAM, MIST, YELLOW

_GAMES_A_PAGE = 4


async def show_statistics(ui: Ui, history: History) -> None:
    bar, statistics = Progress(ui, "Statistics"), Statistics()
    await bar.at(0)
    last = history.last_number()
    for saved in history.games():
        if saved.finished:
            statistics.add(saved.game, saved.names, saved.totals, saved.ranks)
        if saved.number % 8 == 0:
            await bar.at(100 - 100 * saved.number // max(last, 1))
    await PlayerStatistics(ui, statistics)


class PlayerStatistics(View):
    """A page has one name, and as many of its games as fit."""

    def __init__(self, ui: Ui, statistics: Statistics) -> None:
        super().__init__(ui)
        self._rows = statistics.rows()
        self._firsts: list[int] = []  # each page's first row
        for index, row in enumerate(self._rows):
            first = self._firsts[-1] if self._firsts else -_GAMES_A_PAGE
            if index - first == _GAMES_A_PAGE or row[0] != self._rows[first][0]:
                self._firsts.append(index)
        self.stops = len(self._firsts)

    def draw(self) -> None:
        if not self._rows:
            self.title = "Statistics"
            paint.centre(self.screen, "No finished games yet.", 120, 95, MIST)
            return
        first, y = self._firsts[self.cursor], TOP + 3
        self.title, self.corner = self._rows[first][0], f"{self.cursor + 1}/{self.stops}"
        for name, game, plays, wins, best, average in self._rows[first : first + _GAMES_A_PAGE]:
            if name == self.title:
                self.screen.text(games.title(game), 6, y, YELLOW)
                paint.right(self.screen, f"won {wins} of {plays}", 234, y, CREAM)
                self.screen.text(f"best {best}, average {average}", 6, y + 19, MIST)
                y += 43

    def status(self) -> str:
        return "◀▶ Other players" if self.stops > 1 else ""

    def moved_from(self, old: int) -> None:
        self.ui.redraw()

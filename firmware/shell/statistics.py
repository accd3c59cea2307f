"""For each name and game: plays, wins, best and average.

Only a batch of names is in memory. Paging past its end goes through history again.
"""

from core import games
from core.statistics import Statistics
from firmware.saves.history import History
from firmware.shell.past_ranks import winners_of
from firmware.ui import paint
from firmware.ui.progress import Progress
from firmware.ui.ui import Ui
from firmware.ui.view import TOP, View, direction
from hal.font import BODY
from hal.palette import CREAM, MIST, YELLOW

_GAMES_A_PAGE = 4
_ROWS_A_BATCH = 60


async def show_statistics(ui: Ui, history: History) -> None:
    firsts = [("", 0)]  # for each batch so far, the name that it starts from and that name's place
    by: int | None = 1
    while by:
        by = await _show_a_batch(ui, history, firsts, from_the_end=by < 0)


async def _show_a_batch(
    ui: Ui, history: History, firsts: list[tuple[str, int]], from_the_end: bool
) -> int | None:
    first, names_before = firsts[-1]
    statistics = await _count(ui, history, first)
    pages = PlayerStatistics(ui, statistics, names_before)
    pages.cursor = pages.stops - 1 if from_the_end else 0
    by = await pages
    if by == -1:
        firsts.pop()
    elif by and statistics.next_name:
        firsts.append((statistics.next_name, names_before + len(statistics.names())))
    elif by:
        del firsts[1:]
    return by


async def _count(ui: Ui, history: History, first: str) -> Statistics:
    bar, statistics = Progress(ui, "Statistics"), Statistics(first, _ROWS_A_BATCH)
    await bar.at(0)
    last = max(history.last_number(), 1)
    for count, saved in enumerate(history.games()):
        if saved.finished and saved.counts:
            winners = winners_of(saved)
            statistics.add(saved.kind(), saved.names, saved.totals, winners, saved.lowest_wins)
        if count % 8 == 7:
            await bar.at(100 - 100 * saved.number // last)
    return statistics


class PlayerStatistics(View):
    """A page has one name, and as many of its games as fit. It gives the way to another batch."""

    answer: int | None

    def __init__(self, ui: Ui, statistics: Statistics, names_before: int) -> None:
        super().__init__(ui)
        self._statistics, self._names_before = statistics, names_before
        self._names = statistics.names()
        self._pages = [
            (place, first)
            for place, name in enumerate(self._names)
            for first in range(0, len(statistics.rows_of(name)), _GAMES_A_PAGE)
        ]
        self.stops = len(self._pages)

    def draw(self) -> None:
        if not self._pages:
            self.title = "Statistics"
            paint.centre(self.screen, "No finished games yet.", 120, 95, MIST)
            return
        (place, first), y = self._pages[self.cursor], TOP + 3
        known = self._names_before + len(self._names)
        more = "+" if self._statistics.next_name else ""
        self.title = self._names[place]
        self.corner = f"{self._names_before + place + 1}/{known}{more}"
        rows = self._statistics.rows_of(self.title)
        for game, plays, wins, best, average in rows[first : first + _GAMES_A_PAGE]:
            end = paint.right(self.screen, f"won {wins} of {plays}", 234, y, CREAM)
            self.screen.text(BODY.fit(games.title_of_kind(game), end - 12), 6, y, YELLOW)
            scores = f"best {best}, average {average}" if best else "no scores"
            self.screen.text(scores, 6, y + 19, MIST)
            y += 43

    def status(self) -> str:
        return "◀▶ Other players" if self.stops > 1 or self._names_before else ""

    def move(self, key: int) -> None:
        by, more = direction(key), self._statistics.next_name
        if 0 <= self.cursor + by < self.stops or not (more or self._names_before):
            View.move(self, key)
        elif by > 0 or self._names_before:
            self.give(by)

    def moved_from(self, old: int) -> None:
        self.ui.redraw()

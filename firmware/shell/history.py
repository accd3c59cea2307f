"""Past games, newest first. Only the page in view is in memory."""

from typing import Callable, Iterator

from core import games
from firmware.areas import Area
from firmware.books.old_outcomes import bring_up_to_date
from firmware.context import Context
from firmware.saves.history import NO_LIMIT
from firmware.saves.saved_game import SavedGame
from firmware.shell.playing import look_back
from firmware.ui import paint
from firmware.ui.menu import Item, Menu, call
from firmware.ui.names import fitted
from hal.buttons import DOWN, LEFT, RIGHT, UP
from hal.palette import MIST

_A_SLICE = 12  # games


def _outcome(saved: SavedGame) -> str:
    if not (saved.finished and saved.counts):
        return ("Not counted: " if saved.finished else "Not finished: ") + ", ".join(saved.names)
    bring_up_to_date(saved)
    seats = saved.winners()
    winners, totals = (
        [saved.names[s] for s in seats],
        {saved.totals[s] for s in seats if saved.totals},
    )
    who = " and ".join(winners) if len(winners) < 3 else f"{len(winners)} players"
    score = f" with {totals.pop()}" if len(totals) == 1 else ""  # a team's players have several
    return fitted(f"{who or 'Nobody'} won{score}", winners, 232)


class HistoryList(Menu):
    title = "History"

    def __init__(self, context: Context) -> None:
        super().__init__(context.ui)
        self._context = context
        self._history = context.store.history()
        self._is_wanted: Callable[[SavedGame], bool] | None = None
        self._pages = [NO_LIMIT]  # for each page so far, the number that its games lie below
        self._older = 0  # the same for the next page, if there is one
        self._look()

    def _look(self) -> None:
        """One slice fills a page, unless the list has been narrowed."""
        self._search = self._fill_the_page()
        self.work()

    def work(self) -> None:
        self.busy = False
        for number in self._search:
            self.busy, self.corner = True, f"Game {number}"
            return
        self.ui.redraw()

    def _fill_the_page(self) -> Iterator[int]:
        history = self._history
        items: list[Item] = []
        self._older = 0
        for count, saved in enumerate(history.games(self._pages[-1])):
            if count % _A_SLICE == _A_SLICE - 1:
                yield saved.number
            if self._is_wanted and not self._is_wanted(saved):
                continue
            if len(items) == self.rows:
                self._older = saved.number + 1
                break
            label = f"{saved.number}  {games.title(saved.game, saved.options)}"
            items.append(
                Item(label, call(self._open, saved.number), saved.date[:10], _outcome(saved))
            )
        self.items = items
        if not items and len(self._pages) > 1:
            self._pages.pop()
            yield from self._fill_the_page()
        paged = self._older or len(self._pages) > 1
        self.corner = f"◀ page {len(self._pages)} ▶" if paged else ""
        if history.damaged or history.newer:
            what = "Damaged" if history.damaged else "Newer"
            self.ui.toast(what + " games are kept, not shown", True)
            history.damaged = history.newer = False

    def draw(self) -> None:
        Menu.draw(self)
        self.hints = ("Open" if self.items else "", "Back", "Club", "Only")
        if not self.items:
            words = "No such games." if self._is_wanted else "Finished games are kept here."
            paint.centre(self.screen, words, 120, 95, MIST)

    def status(self) -> str:
        return "Looking for more" if self.busy else Menu.status(self)

    def move(self, key: int) -> None:
        at_foot = self.cursor == len(self.items) - 1
        if self._older and (key == RIGHT or (key == DOWN and at_foot)):
            self._pages.append(self._older)
            self.cursor = 0
            self._look()
        elif len(self._pages) > 1 and (key == LEFT or (key == UP and not self.cursor)):
            self._pages.pop()
            self.cursor = self.rows - 1
            self._look()
        else:
            Menu.move(self, key)

    async def _open(self, number: int) -> None:
        saved = self._history.find(number)
        if saved:
            self.items = []  # a game needs their memory
            await look_back(self._context, saved)
            self._look()

    def on_x(self) -> None:
        self.ui.open(self._club)

    async def _club(self) -> None:
        with Area():
            from firmware.club.front import visit

            await visit(self._context)
        self._look()

    def on_y(self) -> None:
        self.ui.open(self._narrow)

    async def _narrow(self) -> None:
        with Area():
            from firmware.club.narrowing import ask_which_games

            wish = await ask_which_games(self._context)
        if wish:
            title, self._is_wanted = wish
            self.title, self.cursor, self._pages = title or HistoryList.title, 0, [NO_LIMIT]
            self._look()

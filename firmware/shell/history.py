"""Past games, newest first. Only the page in view is in memory."""

from typing import Any, Callable, Iterator

from core import games
from firmware.areas import Area
from firmware.context import Context
from firmware.saves.history import NO_LIMIT
from firmware.saves.migration import bring_up_to_date
from firmware.saves.saved_game import SavedGame
from firmware.ui import draw
from firmware.ui.menu import Item, Menu
from firmware.ui.names import fitted
from hal.buttons import DOWN, LEFT, RIGHT, UP
from hal.palette import MIST

_TITLE = "History"
_A_SLICE = 6  # games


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


async def choose(context: Context, bookmark: list[Any]) -> SavedGame | None:
    """The list opens where `bookmark` says, if that is not empty, and leaves its place there."""
    listing = HistoryList(context, *bookmark)
    while (place := await listing) is not None:
        if saved := context.store.history().find(listing.numbers[place]):
            bookmark[:] = [listing.title, listing.is_wanted, listing.pages, place]
            return saved
    return None


class HistoryList(Menu):
    def __init__(
        self,
        context: Context,
        title: str = _TITLE,
        is_wanted: Callable[[SavedGame], bool] | None = None,
        pages: list[int] | None = None,
        cursor: int = 0,
    ) -> None:
        super().__init__(context.ui, title)
        self._context = context
        self._history = context.store.history()
        self.is_wanted, self.cursor = is_wanted, cursor
        self.pages = pages or [NO_LIMIT]  # for each so far, the number that its games lie below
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
        self.numbers: list[int] = []  # of the games on this page
        self._older = 0
        for count, saved in enumerate(history.games(self.pages[-1])):
            if self.is_wanted and count % _A_SLICE == _A_SLICE - 1:
                yield saved.number
            if self.is_wanted and not self.is_wanted(saved):
                continue
            if len(items) == self.a_page:
                self._older = saved.number + 1
                break
            label = f"{saved.number}  {games.title(saved.game, saved.options)}"
            items.append(Item(label, None, saved.date[:10], _outcome(saved)))
            self.numbers.append(saved.number)
        self.items = items
        if not items and len(self.pages) > 1:
            self.pages.pop()
            yield from self._fill_the_page()
        self.has_other_pages = bool(self._older) or len(self.pages) > 1
        self.corner = f"◀ page {len(self.pages)} ▶" if self.has_other_pages else ""
        if history.damaged or history.newer:
            what = "Damaged" if history.damaged else "Newer"
            self.ui.toast(what + " games are kept, not shown", True)
            history.damaged = history.newer = False

    def draw(self) -> None:
        if self.busy:  # an empty list would lose the cursor's place, and say that there are none
            self.hints = ("", "", "")
            return
        Menu.draw(self)
        self.hints = ("Open" if self.items else "", "Back", "Club", "Only")
        if not self.items:
            words = "No such games." if self.is_wanted else "Finished games are kept here."
            draw.centre(self.screen, words, 120, 95, MIST)

    def status(self) -> str:
        return "Looking for more" if self.busy else Menu.status(self)

    def move(self, key: int) -> None:
        at_foot = self.cursor == len(self.items) - 1
        if self._older and (key == RIGHT or (key == DOWN and at_foot)):
            self.pages.append(self._older)
            self.cursor = 0
            self._look()
        elif len(self.pages) > 1 and (key == LEFT or (key == UP and not self.cursor)):
            self.pages.pop()
            self.cursor = self.a_page - 1
            self._look()
        else:
            Menu.move(self, key)

    def on_x(self) -> None:
        self.ui.open(self._club)

    async def _club(self) -> None:
        with Area():
            from firmware.club.menu import visit

            await visit(self._context)
        self._look()

    def on_y(self) -> None:
        self.ui.open(self._narrow)

    async def _narrow(self) -> None:
        with Area():
            from firmware.club.history_filter import ask_which_games

            wish = await ask_which_games(self._context)
        if wish:
            title, self.is_wanted = wish
            self.title, self.cursor, self.pages = title or _TITLE, 0, [NO_LIMIT]
            self._look()

"""Past games, newest first. Only the page in view is in memory."""

from core import games
from firmware.areas import Area
from firmware.context import Context
from firmware.saves.saved_game import SavedGame
from firmware.shell.past_ranks import winners_of
from firmware.shell.playing import look_back
from firmware.ui import paint
from firmware.ui.menu import Item, Menu, call
from firmware.ui.names import fitted
from hal.buttons import DOWN, LEFT, RIGHT, UP
from hal.palette import MIST


def _outcome(saved: SavedGame) -> str:
    if not (saved.finished and saved.counts):
        return ("Not counted: " if saved.finished else "Not finished: ") + ", ".join(saved.names)
    seats = winners_of(saved)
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
        self._pages = [1 << 29]  # for each page so far, the number that its games lie below
        self._older = 0  # the same for the next page, if there is one

    def build(self) -> list[Item]:
        history = self._history
        items: list[Item] = []
        self._older = 0
        for saved in history.games(self._pages[-1]):
            if len(items) == self.rows:
                self._older = saved.number + 1
                break
            label = f"{saved.number}  {games.title(saved.game, saved.options)}"
            items.append(
                Item(label, call(self._open, saved.number), saved.date[:10], _outcome(saved))
            )
        if not items and len(self._pages) > 1:
            self._pages.pop()
            return self.build()
        paged = self._older or len(self._pages) > 1
        self.corner = f"◀ page {len(self._pages)} ▶" if paged else ""
        if history.damaged or history.newer:
            what = "Damaged" if history.damaged else "Newer"
            self.ui.toast(what + " games are kept, not shown", True)
            history.damaged = history.newer = False
        return items

    def draw(self) -> None:
        Menu.draw(self)
        self.hints = ("Open" if self.items else "", "Back", "Statistics")
        if not self.items:
            paint.centre(self.screen, "Finished games are kept here.", 120, 95, MIST)

    def move(self, key: int) -> None:
        at_foot = self.cursor == len(self.items) - 1
        if self._older and (key == RIGHT or (key == DOWN and at_foot)):
            self._pages.append(self._older)
            self.cursor = 0
            self.ui.redraw()
        elif len(self._pages) > 1 and (key == LEFT or (key == UP and not self.cursor)):
            self._pages.pop()
            self.cursor = self.rows - 1
            self.ui.redraw()
        else:
            Menu.move(self, key)

    async def _open(self, number: int) -> None:
        saved = self._history.find(number)
        if saved:
            await look_back(self._context, saved)

    def on_x(self) -> None:
        self.ui.open(self._statistics)

    async def _statistics(self) -> None:
        with Area():
            from firmware.shell.statistics import show_statistics

            await show_statistics(self.ui, self._context.store.history())

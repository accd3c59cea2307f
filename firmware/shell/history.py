"""Past games, newest first. Only the page in view is in memory."""

from core import games
from firmware.saves.history import History
from firmware.saves.saved_game import SavedGame
from firmware.ui import paint
from firmware.ui.menu import Item, Menu, call
from hal.buttons import DOWN, LEFT, RIGHT, UP
from hal.palette import MIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

    Place = tuple[list[int], int]  # the pages and the cursor


def _outcome(saved: SavedGame) -> str:
    winners = [name for name, rank in zip(saved.names, saved.ranks) if rank == 1]
    if not saved.finished:
        return "Not finished: " + ", ".join(saved.names)
    return " and ".join(winners) + f" won with {max(saved.totals)}"


class HistoryList(Menu):
    title = "History"
    hints = ("Open", "Back", "Statistics")

    def __init__(self, app: "App", place: "Place | None" = None) -> None:
        super().__init__(app)
        # For each page so far, the number that its games lie below.
        self._pages, self.cursor = place or ([1 << 29], 0)
        self._history = History(app.device.storage)
        self._older = 0  # the same for the next page, if there is one

    def build(self) -> list[Item]:
        history = self._history
        items: list[Item] = []
        self._older = 0
        for saved in history.games(self._pages[-1]):
            if len(items) == self.rows:
                self._older = saved.number + 1
                break
            label = f"{saved.number}  {games.title(saved.game)}"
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
            self.app.toast(what + " games are kept, not shown", True)
            history.damaged = history.newer = False
        return items

    def draw(self) -> None:
        Menu.draw(self)
        if not self.items:
            paint.centre(self.screen, "Finished games are kept here.", 120, 95, MIST)

    def move(self, key: int) -> None:
        at_foot = self.cursor == len(self.items) - 1
        if self._older and (key == RIGHT or (key == DOWN and at_foot)):
            self._pages.append(self._older)
            self.cursor = 0
            self.app.redraw()
        elif len(self._pages) > 1 and (key == LEFT or (key == UP and not self.cursor)):
            self._pages.pop()
            self.cursor = self.rows - 1
            self.app.redraw()
        else:
            Menu.move(self, key)

    def _open(self, number: int) -> None:
        from firmware.table.opening import look_at

        saved = self._history.find(number)
        if saved:
            look_at(self.app, saved, (self._pages, self.cursor))

    def on_x(self) -> None:
        from firmware.shell.statistics import open_statistics

        open_statistics(self.app)

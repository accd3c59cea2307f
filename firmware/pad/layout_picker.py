"""The list of games for the pad, from which one is chosen, changed or made."""

from core.options import FULL, WINNERS
from core.pad.layouts import Layout
from core.pad.options import HIGHEST, TOGETHER, WINS
from firmware.pad.layout_editor import edit
from firmware.pad.title_finder import find
from firmware.pad.titles import ANY_GAME, PadTitles, from_history, layouts
from firmware.saves.store import Store
from firmware.ui.draw import counted
from firmware.ui.long_list import LongList
from firmware.ui.menu import Item, Menu
from firmware.ui.progress import Progress
from firmware.ui.ui import Ui

_CHOOSE, _CHANGE, _FIND = range(3)
_NEW = ""  # This stands in for the title of a game that is to be made.


def _with_its_detail(layout: Layout) -> tuple[Layout, str]:
    """A co-operative game with nothing to count starts on the question of who won."""
    has_numbers = any(key in layout for key in ("rows", "round", "rounds", "ends_at"))
    return layout, FULL if has_numbers or layout.get(WINS.key) != TOGETHER else WINNERS


async def layout_called(ui: Ui, store: Store, title: str) -> tuple[Layout, str] | None:
    """Returns a title's layout, with the detail on which its set-up starts."""
    layout = layouts(store).get(title)
    return _with_its_detail(layout) if layout else await from_history(ui, store, title)


async def choose_a_layout(ui: Ui, store: Store) -> tuple[Layout, str] | None:
    title = ANY_GAME
    while True:
        titles = PadTitles(store)
        await Progress(ui, "Score pad").through(titles.read())
        picker = LayoutPicker(ui, titles, title)
        while (place := await picker) is not None:
            title = await find(ui, titles.names) if picker.wish == _FIND else picker.title_at(place)
            if title or picker.wish != _FIND:
                break
        else:
            return None
        found = await layout_called(ui, store, title) if title else None
        if found and picker.wish != _CHANGE:
            return found
        edited = await edit(ui, store.settings, found[0] if found else None, titles.layouts)
        if edited and not found:
            return _with_its_detail(edited)
        title = edited["title"] if edited else title


def _about(layout: Layout) -> str:
    shape = counted(len(layout["rows"]), "row") if "rows" in layout else "Rounds"
    if isinstance(layout.get("rounds"), int):
        shape = counted(layout["rounds"], "round")
    shape += f" to {layout['ends_at']}" if "ends_at" in layout else ""
    return ("No numbers" if _with_its_detail(layout)[1] == WINNERS else shape) + _wins(
        layout.get(WINS.key)
    )


def _wins(wins: str | None) -> str:
    return ", all together" if wins == TOGETHER else f", {wins or HIGHEST} wins"


class LayoutPicker(Menu):
    """Every button but B gives the cursor's place, and `wish` says which it was."""

    title = "Which game?"
    wish = _CHOOSE

    def __init__(self, ui: Ui, titles: PadTitles, first: str) -> None:
        super().__init__(ui, items=LongList(range(len(titles.names) + 2), self._item))
        self._titles = titles
        self.cursor = titles.names.index(first) + 2 if first in titles.names else int(first == _NEW)

    def title_at(self, place: int) -> str:
        return (ANY_GAME, _NEW)[place] if place < 2 else self._titles.names[place - 2]

    def layout_title(self) -> str:
        """The page offers its own form for this layout."""
        return self.title_at(self.cursor)

    def _item(self, place: int) -> Item:
        title = self.title_at(place)
        return Item("A new game") if title == _NEW else Item(title).with_x("Change")

    def status(self) -> str:
        title, titles = self.title_at(self.cursor), self._titles
        if title == _NEW:
            return "It needs only a name"
        layout = titles.layouts.get(title)
        return _about(layout) if layout else "From History" + _wins(titles.wins.get(title))

    def draw_spot(self, spot: int, selected: bool) -> None:
        super().draw_spot(spot, selected)
        if selected:
            self.hints = ("Choose", "Back", "Change" * bool(self.title_at(spot)), "Find")

    def _wish(self, wish: int) -> None:
        self.wish = wish
        self.give(self.cursor)

    def on_a(self) -> None:
        self._wish(_CHOOSE)

    def on_x(self) -> None:
        if self.title_at(self.cursor):
            self._wish(_CHANGE)

    def on_y(self) -> None:
        self._wish(_FIND)

"""The games that the pad can start: the table's own layouts, the supplied ones, and History's."""

from typing import Iterator

from core.options import DETAIL
from core.pad.layouts import Layout, layout_of
from core.pad.supplied_layouts import supplied_layouts
from firmware.ledger.play_order import PlayOrder
from firmware.ledger.played_titles import WAYS_TO_WIN, CachedPlayedTitles, latest_options
from firmware.saves import layouts as kept
from firmware.saves.store import Store
from firmware.ui.progress import Progress
from firmware.ui.ui import Ui

ANY_GAME = "Any game"


def layouts(store: Store) -> dict[str, Layout]:
    """Returns all layouts by title. One of the table's own takes the place of a supplied one."""
    found = {layout["title"]: layout for layout in supplied_layouts() + [{"title": ANY_GAME}]}
    found.update(kept.own(store.settings))
    return found


async def from_history(ui: Ui, store: Store, title: str) -> tuple[Layout, str] | None:
    """Returns the layout of a title's latest game, and how much of it was entered."""
    order = PlayOrder(store)
    await Progress(ui, title).through(order.update())
    options = latest_options(order, title)
    return (layout_of(options), options.get(DETAIL.key) or "") if options else None


class PadTitles:
    """`names` is in alphabetical order. `wins` has those of History that are won another way."""

    def __init__(self, store: Store) -> None:
        self._store, self.layouts = store, layouts(store)
        self.names: list[str] = []
        self.wins: dict[str, str] = {}

    def read(self) -> Iterator[int]:
        """Yields the percentage done."""
        yield 0  # Loading the pad and its layouts has already taken a while.
        order, cached = PlayOrder(self._store), CachedPlayedTitles(self._store.storage)
        yield from order.update()
        yield from cached.count(order, len(order))
        played = cached.figures
        for title in self.layouts:
            self._add(title)
        for count, page in enumerate(played.names.pages):
            for title, wins in zip(page.split("\n")[1:], played.columns[0].pages[count]):
                if title not in self.layouts:
                    self._add(title)
                    self.wins.update({title: WAYS_TO_WIN[wins]} if wins else {})
            if count % 4 == 3:
                yield 100 * count // len(played.names.pages)
        self.names.remove(ANY_GAME)

    def _add(self, title: str) -> None:
        """MicroPython's own sort is very slow on what is nearly in order already."""
        low, high, key = 0, len(self.names), title.lower()
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if self.names[middle].lower() < key else (low, middle)
        self.names.insert(low, title)

"""The titles that were played on the pad or imported, whether or not their games count."""

from core.club.figures import Figures
from core.options import Options
from firmware.ledger.cached_count import CachedCount
from firmware.ledger.play_order import PlayOrder
from firmware.saves import caches
from firmware.saves.saved_game import SavedGame
from hal.storage import Storage

WAYS_TO_WIN = ("highest", "lowest", "together")


class PlayedTitles(Figures):
    """Each title's row has how its latest game was won, as a place in WAYS_TO_WIN."""

    NEW_ROW = (0,)


class CachedPlayedTitles(CachedCount):  # type: ignore[type-arg]  # MicroPython cannot subscript a base.
    figures: PlayedTitles

    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, caches.PLAYED, caches.ALL, PlayedTitles)

    def add(self, saved: SavedGame) -> None:
        title, played = saved.options.get("title"), self.figures
        if title and not saved.is_deleted():
            played.columns[0][played.row(title)] = WAYS_TO_WIN.index(
                saved.options.get("wins", "highest")
            )


def latest_options(order: PlayOrder, title: str) -> Options | None:
    """Returns the options of the latest game with this title."""
    for saved in order.newest_first(0, title):
        if saved and saved.options.get("title") == title:
            return saved.options
    return None

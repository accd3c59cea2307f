"""The best scores of one kind of game, and the file that caches them."""

from core.club.best_scores import BestScores
from core.club.figures import Figures
from firmware.ledger.cached_count import CachedCount
from firmware.ledger.plays import play_of
from firmware.saves import caches
from firmware.saves.saved_game import SavedGame
from hal.storage import Storage

FEWEST_GAMES = 30  # Fewer are quick to count, and not worth a block of flash.


class CachedBestScores(CachedCount):  # type: ignore[type-arg]  # MicroPython cannot subscript a base.
    figures: Figures  # These only count the games.

    def __init__(self, storage: Storage, kind: str) -> None:
        super().__init__(storage, caches.BEST + caches.ladder(kind), kind, Figures)
        self.best_scores = BestScores()

    def _read(self, stop: int) -> None:
        super()._read(stop)
        if self.through:
            self.best_scores.resume(self._notes.pop("best"))

    def add(self, saved: SavedGame) -> None:
        if play := play_of(saved):
            self.figures.add(play)
            self.best_scores.add(play)

    def keep(self) -> None:
        if self.figures.plays >= FEWEST_GAMES:
            self._notes["best"] = self.best_scores.as_lists()
            super().keep()

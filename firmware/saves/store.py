"""All that one device has stored."""

from core import games
from firmware.saves import recovery
from firmware.saves.history import History
from firmware.saves.journal import Journal
from firmware.saves.saved_game import SavedGame
from firmware.saves.settings import Settings
from hal.storage import Storage


class Store:
    def __init__(self, storage: Storage) -> None:
        self.settings = Settings(storage)
        self._storage = storage
        self.journals = {name: Journal(storage, name) for name in games.NAMES}

    def history(self) -> History:
        return History(self._storage)

    def next_number(self) -> int:
        in_play = [recovery.number_in(journal) for journal in self.journals.values()]
        return max(self.history().last_number(), max(in_play)) + 1

    def delete(self, saved: SavedGame) -> None:
        """A game from history, and its journal if it still has one. Raises OSError."""
        if recovery.number_in(self.journals[saved.game]) == saved.number:
            self.journals[saved.game].delete()
        self.history().remove(saved.number)

    def sweep(self) -> bool:
        """Remove one file of a deleted journal. False where there is none."""
        for name in games.NAMES:
            if self.journals[name].leftovers:
                self.journals[name].remove_a_leftover()
                return True
        return False

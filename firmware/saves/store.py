"""All that one device has stored."""

from core import games
from firmware.saves.frames import Newer
from firmware.saves.history import History
from firmware.saves.journal import Journal
from firmware.saves.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.storage import Storage


class Store:
    def __init__(self, storage: "Storage") -> None:
        self.settings = Settings(storage)
        self.history = History(storage)
        self.journals = {name: Journal(storage, name) for name in games.NAMES}

    def next_number(self) -> int:
        last = self.history.last_number()
        for journal in self.journals.values():
            try:
                saved = journal.read_head() if journal.exists() else None
            except Newer:
                continue
            last = max(last, saved.number if saved else 0)
        return last + 1

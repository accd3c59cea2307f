"""The storage of saves in the board's littlefs."""

import os

from hal.listed_storage import ListedStorage
from hal.rp2.flash import format_if_blank, format_whole
from hal.storage import SAVES


class FlashStorage(ListedStorage):
    def __init__(self) -> None:
        super().__init__(SAVES)
        if self.is_unreadable():
            format_if_blank()

    def is_unreadable(self) -> bool:
        return not os.statvfs("/")[0]  # With nothing mounted, there are no blocks.

    def erase_unreadable(self) -> None:
        if self.is_unreadable():
            format_whole()

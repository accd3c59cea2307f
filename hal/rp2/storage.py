"""Saves in the board's littlefs. hal.rp2.flash is imported only where that is not mounted."""

import os

from hal.storage import SAVES, Storage


class FlashStorage(Storage):
    def __init__(self) -> None:
        super().__init__(SAVES)
        if self.is_unreadable():
            from hal.rp2.flash import format_if_blank

            format_if_blank()

    def is_unreadable(self) -> bool:
        return not os.statvfs("/")[0]  # with nothing mounted, there are no blocks

    def erase_unreadable(self) -> None:
        if self.is_unreadable():
            from hal.rp2.flash import format_whole

            format_whole()

"""Blocks of storage that are held back, so that a full one can still delete a game."""

import os

BLOCK = 4096
BLOCKS = 24  # A copy of a history file with 32 of the longest ordinary games takes 20.
_PIECE = bytes(256)


class Reserve:
    """A folder of one-block files. Without a folder it holds nothing."""

    def __init__(self, folder: str = "") -> None:
        self._folder = folder
        self.may_grow = True  # It grows until it is found whole, or storage is full.
        self._is_whole = not folder

    def _held(self) -> list[str]:
        try:
            return [f"{self._folder}/{name}" for name in os.listdir(self._folder)]
        except OSError:
            return []

    def grow(self) -> bool:
        """Adds just one block, so that no key waits long. Returns False if it added none."""
        self.may_grow = self.may_grow and not self._is_whole and self._add_a_block()
        return self.may_grow

    def _add_a_block(self) -> bool:
        held = self._held()
        missing = [n for n in range(BLOCKS) if f"{self._folder}/{n}" not in held]
        self._is_whole = not missing
        if not missing:
            return False
        try:
            os.mkdir(self._folder)
        except OSError:
            pass  # The folder exists, or else the write below fails too.
        try:
            with open(self._folder + "/next", "wb") as file:
                for _ in range(BLOCK // len(_PIECE)):
                    file.write(_PIECE)
            os.rename(self._folder + "/next", f"{self._folder}/{missing[0]}")
        except OSError:
            return False
        return True

    def give_up(self) -> None:
        """Frees the blocks until the reserve grows again. Raises OSError."""
        if not self._folder:
            return
        self.may_grow, self._is_whole = True, False
        for path in self._held():
            os.remove(path)
        # Having once found no free block, littlefs looks again to make a folder, but not a file.
        for step in (os.rmdir, os.mkdir):
            try:
                step(self._folder)
            except OSError:
                pass

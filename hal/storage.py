"""Named files that outlive the power. A name may lie in one folder, as in "history/0001".

Writing raises OSError where storage is full or read-only.
"""

import os
from typing import BinaryIO, Callable, Iterable, Sequence, Union

from hal.reserve import Reserve

Bytes = Union[bytes, bytearray, memoryview]

SAVES = "saves"  # A board keeps its files in this folder.
_SHORT = 32_768  # With fewer bytes free, an evening's games may not fit.
_SCRATCH = "writing"


def free_in(statvfs: Sequence[int]) -> int:
    """Returns the free bytes. On a full disk, littlefs's count of free blocks may wrap round."""
    return statvfs[1] * statvfs[4] * (statvfs[4] <= statvfs[2])


class Storage:
    """Files under a folder. On littlefs each call is all or nothing, even in a power cut."""

    def __init__(self, root: str) -> None:
        self._root = root + "/"
        self.reserve = Reserve(root + "-reserve")
        self._known_folders: set[str] = set()

    def names(self, folder: str = "") -> list[str]:
        try:
            return os.listdir((self._root + folder).rstrip("/"))
        except OSError:
            return []

    def size(self, name: str) -> int:
        """Returns a file's size in bytes, or -1 where there is no such file."""
        try:
            return os.stat(self._root + name)[6]
        except OSError:
            return -1

    def has(self, name: str) -> bool:
        return self.size(name) >= 0

    def open(self, name: str) -> BinaryIO:
        return open(self._root + name, "rb")

    def read(self, name: str) -> bytes:
        with self.open(name) as file:
            size = file.seek(0, 2)  # Without a size, `read` copies its buffer as that grows.
            file.seek(0)
            return file.read(size)

    def append(self, name: str, chunks: Iterable[Bytes]) -> None:
        with open(self._root + name, "ab") as file:
            for chunk in chunks:
                file.write(chunk)

    def replace(self, name: str, chunks: Iterable[Bytes]) -> None:
        """Writes a file, making its folder if need be. Until it is whole, the old one stays."""
        folder = name.rpartition("/")[0]
        for path in () if folder in self._known_folders else (self._root, self._root + folder):
            try:
                os.mkdir(path.rstrip("/"))
            except OSError:
                pass  # The folder exists, or else the write below says what is wrong.
        try:
            with open(self._root + _SCRATCH, "wb") as file:
                for chunk in chunks:
                    file.write(chunk)
        except OSError:
            self.remove(_SCRATCH)
            raise
        # Windows refuses to rename over a file, and a board has no `replace`.
        getattr(os, "replace", os.rename)(self._root + _SCRATCH, self._root + name)
        self._known_folders.add(folder)

    def create(self, name: str) -> None:
        """Makes an empty file, which takes no block."""
        self.append(name, ())

    def remove(self, name: str) -> None:
        try:
            os.remove(self._root + name)
        except OSError:
            if self.has(name):
                raise

    def insist(self, write: Callable[[], None]) -> None:
        """Writes something, and gives up the reserve for it if need be. Raises OSError."""
        try:
            write()
        except OSError:
            self.reserve.give_up()
            write()

    def is_short(self) -> bool:
        """Returns whether storage is full, or nearly so."""
        try:
            return (self.free_bytes() or 0) < _SHORT
        except OSError:
            return False

    def is_unreadable(self) -> bool:
        """Returns whether storage is foreign or ruined, and so takes no writes until erased."""
        return False

    def fault(self) -> str:
        """Says in words why a write has failed."""
        return "Storage is unreadable" if self.is_unreadable() else "Storage is full"

    def erase_unreadable(self) -> None:
        """Erases storage that is unreadable. Call it only when the owner asks."""

    def free_bytes(self) -> int | None:
        return free_in(os.statvfs(self._root.rstrip("/").rpartition("/")[0] or "/"))

"""Storage that remembers which files it has, since littlefs reads a folder anew for each question.

What it remembers stays true as long as nothing else writes. A computer restarts the board first.
"""

from typing import Callable, Iterable

from hal.storage import Bytes, Storage

_MOST_NAMES = 80  # A folder with more would take too much memory, and is asked each time.


class ListedStorage(Storage):
    def __init__(self, root: str) -> None:
        super().__init__(root)
        # A folder's listing is one string, as in "/a/b/", which takes a third of a list's memory.
        self._listings: dict[str, str] = {}

    def names(self, folder: str = "") -> list[str]:
        if folder in self._listings:
            return self._listings[folder].split("/")[1:-1]
        names = super().names(folder)
        if 0 < len(names) <= _MOST_NAMES:
            self._listings[folder] = "/".join([""] + names + [""])
        return names

    def has(self, name: str) -> bool:
        folder, _, own = name.rpartition("/")
        listing = self._listings.get(folder)
        return f"/{own}/" in listing if listing else super().has(name)

    def append(self, name: str, chunks: Iterable[Bytes]) -> None:
        self._change(name, lambda: Storage.append(self, name, chunks), True)

    def replace(self, name: str, chunks: Iterable[Bytes]) -> None:
        if name.rpartition("/")[0] not in self._known_folders:
            self._listings.pop("", None)  # It may gain a folder, and lose a half-written file.
        self._change(name, lambda: Storage.replace(self, name, chunks), True)

    def remove(self, name: str) -> None:
        self._change(name, lambda: Storage.remove(self, name), False)

    def _change(self, name: str, write: Callable[[], None], is_there: bool) -> None:
        """The folder's listing is forgotten unless the write succeeds."""
        folder, _, own = name.rpartition("/")
        listing = self._listings.pop(folder, "")
        write()
        if 0 < listing.count("/") <= _MOST_NAMES:
            self._listings[folder] = listing.replace(f"/{own}/", "/") + (own + "/") * is_there

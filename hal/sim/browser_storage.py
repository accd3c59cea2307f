"""The page's storage, which remembers what it has learned, since asking the browser is slow."""

from typing import Any

from hal.sim.parts import HostStorage

_FILES_IN_MIND = 8


class BrowserStorage(HostStorage):
    """What it remembers stays true, because only the tab that was opened last may write."""

    def __init__(self, store: Any) -> None:
        super().__init__(store)
        self._folders: dict[str, set[str]] = {}
        self._recent: dict[str, bytes] = {}
        for name in store.names().split():
            self._note(name)

    def _note(self, path: str) -> None:
        folder, _, name = path.rpartition("/")
        self._folders.setdefault(folder, set()).add(name)

    def _remember(self, name: str, data: bytes) -> None:
        if name not in self._recent and len(self._recent) == _FILES_IN_MIND:
            self._recent.clear()
        self._recent[name] = data

    def names(self, folder: str = "") -> list[str]:
        return list(self._folders.get(folder, ()))

    def has(self, name: str) -> bool:
        folder, _, own = name.rpartition("/")
        return own in self._folders.get(folder, ())

    def size(self, name: str) -> int:
        return len(self.read(name)) if self.has(name) else -1

    def read(self, name: str) -> bytes:
        if name not in self._recent:
            self._remember(name, super().read(name))
        return self._recent[name]

    def _write(self, name: str, data: bytes) -> None:
        super()._write(name, data)
        self._note(name)
        self._remember(name, data)

    def remove(self, name: str) -> None:
        super().remove(name)
        folder, _, own = name.rpartition("/")
        self._folders.get(folder, set()).discard(own)
        self._recent.pop(name, None)

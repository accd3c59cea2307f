"""Lets MicroPython import from packs: each is one folder's modules in a single file.

littlefs gives every file whole blocks, so loose they would take the room of hundreds of games. A
pack starts with a line of " file=offset" pairs, counting from that line's end. Source is read to
the end of the file, so a pack can hold one source module, last. This module lies beside main.py.
"""

import os
import sys
from typing import Any

import vfs

_AT = "/_"
_SOURCE = "tuned.py"
_BUILT_IN = ("binascii", "json", "machine", "os", "struct", "time")
_FOLDER, _FILE, _NOT_FOUND = 0x4000, 0x8000, 2


class _Packs:
    """As much of a file system as `import` uses."""

    def __init__(self) -> None:
        self._home = __file__[: __file__.rfind("/") + 1] + "packs"
        self._folders = " / /" + " /".join(os.listdir(self._home)).replace(".", "/") + " "
        self._found: Any = None

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def ilistdir(self, path: str) -> Any:
        return iter(())

    def stat(self, path: str) -> tuple[int, ...]:
        if " " + path + " " in self._folders:
            return (_FOLDER,) * 10
        folder, _, name = path.rpartition("/")
        if folder and (name == _SOURCE or name.endswith(".mpy")):
            file = open(self._home + "/" + folder[1:].replace("/", "."), "rb")  # noqa: SIM115
            offset = file.readline().partition(f" {name}=".encode())[2]
            if offset:
                file.seek(int(offset.split(None, 1)[0]), 1)
                self._found = file
                return (_FILE,) * 10
            file.close()
        raise OSError(_NOT_FOUND)

    def open(self, path: str, mode: str) -> Any:
        """Import opens what it has just found, reads no more than the module, and closes it."""
        file, self._found = self._found, None
        return file


def mount() -> None:
    if _AT not in sys.path:
        vfs.mount(_Packs(), _AT)  # type: ignore[arg-type, unused-ignore]
        # Each import of one of these would first search the flash for a replacement.
        path, sys.path[:] = sys.path[:], []
        for name in _BUILT_IN:
            sys.modules[name] = sys.modules.get(name) or __import__(name)
        sys.path[:] = [_AT] + path

"""Lets MicroPython import from packs: each is one folder's .mpy files in a single file.

littlefs gives every file whole blocks, so loose they would leave a Pico W no room for games. A
pack starts with a line of " name=offset" pairs, the offsets counting from that line's end.
"""

import os
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_AT = "/_"
_FOLDER, _FILE, _NOT_FOUND = 0x4000, 0x8000, 2


class _Packs:
    """As much of a file system as `import` uses."""

    def __init__(self) -> None:
        self._folders = " /" + " /".join(os.listdir("packs")).replace(".", "/") + " "
        self._found: Any = None

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def ilistdir(self, path: str) -> "Any":
        return iter(())

    def stat(self, path: str) -> tuple[int, ...]:
        if " " + path + " " in self._folders:
            return (_FOLDER,) * 10
        if path.endswith(".mpy"):
            folder, _, name = path[1:-4].rpartition("/")
            file = open("packs/" + folder.replace("/", "."), "rb")  # noqa: SIM115
            offset = file.readline().partition(f" {name}=".encode())[2]
            if offset:
                file.seek(int(offset.split(None, 1)[0]), 1)
                self._found = file
                return (_FILE,) * 10
            file.close()
        raise OSError(_NOT_FOUND)

    def open(self, path: str, mode: str) -> "Any":
        """Import opens what it has just found, reads no more than the module, and closes it."""
        file, self._found = self._found, None
        return file


def mount() -> None:
    if _AT not in sys.path:
        vfs.mount(_Packs(), _AT)  # type: ignore[arg-type, unused-ignore]
        sys.path.append(_AT)

"""A device's saved files: in a folder that stands for its flash, or in memory."""

import re
from pathlib import Path

from firmware.saves import ladder_files
from hal.sim.parts import HostStorage
from hal.storage import Storage
from tools.common.errors import ToolError

SAVES = "saves"
# The manifest lists what an install wrote, so that the next one removes only its leftovers.
MANIFEST = "tallygrove.txt"
Files = dict[str, bytes]


def read(folder: Path) -> Files:
    if folder.exists() and not folder.is_dir():
        raise ToolError(f"{folder}: not a folder")
    saves = folder / SAVES
    names = [path.relative_to(saves).as_posix() for path in saves.rglob("*") if path.is_file()]
    return {name: (saves / name).read_bytes() for name in names if re.fullmatch(r"[\w./-]+", name)}


def is_a_device(folder: Path) -> bool:
    """Returns whether the folder has saves, or `deploy` has installed Tallygrove in it."""
    return (folder / SAVES).is_dir() or (folder / MANIFEST).is_file()


def changed(before: Files, after: Files) -> list[str]:
    return [name for name, data in after.items() if data != before.get(name)]


def changes(before: Files, after: Files) -> list[tuple[str, bytes | None]]:
    """Returns what to write, or with None to remove, in an order that may be cut short anywhere.

    New games come before removals, and a journal's head is removed before its segments. A cached
    ladder exists only while the games that it has counted do.
    """
    written, gone = changed(before, after), sorted(before.keys() - after.keys(), reverse=True)
    ladders = [name for name in written + gone if name.startswith(ladder_files.FOLDER + "/")]
    steps: list[tuple[str, bytes | None]] = [(name, None) for name in ladders if name in before]
    steps += [(name, after.get(name)) for name in written + gone if name not in ladders]
    return steps + [(name, after[name]) for name in ladders if name in after]


def write(folder: Path, before: Files, after: Files) -> None:
    (folder / SAVES).mkdir(parents=True, exist_ok=True)
    storage = Storage(str(folder / SAVES))
    for name, data in changes(before, after):
        if data is None:
            storage.remove(name)
        else:
            storage.replace(name, (data,))


class _TextStore:
    def __init__(self, files: Files) -> None:
        self._files = files

    def names(self) -> str:
        return " ".join(self._files)

    def get(self, name: str) -> str:
        return self._files[name].hex()

    def set(self, name: str, text: str) -> bool:
        self._files[name] = bytes.fromhex(text)
        return True

    def remove(self, name: str) -> None:
        self._files.pop(name, None)


def in_memory(files: Files) -> Storage:
    return HostStorage(_TextStore(files))

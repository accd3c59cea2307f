"""Checks that what `push` is about to write fits in a device's storage."""

import os
import shutil
from pathlib import Path

from hal.reserve import BLOCK
from hal.reserve import BLOCKS as RESERVE_BLOCKS
from tools.common.errors import ToolError
from tools.devices import flash
from tools.devices.chips import RP2350
from tools.devices.flash import Files

RESERVE = flash.SAVES + "-reserve"
_LARGEST_STORAGE = max(RP2350.storage_sizes)  # No board that the image is for has more.
# In littlefs, each block after a file's first starts with links to earlier ones, two on average.
_LINK_BYTES = 8
_INLINE = 512  # A file this small lies in its folder's blocks, so removing it frees none.
_FOLDER_BLOCKS = 2
_FILES_A_FOLDER = 40  # After this many files, a folder may take two more blocks.


def _blocks(data: bytes) -> int:
    return -(-len(data) // (BLOCK - _LINK_BYTES))


def _folder_blocks(files: Files) -> int:
    folders = [name.rpartition("/")[0] for name in files]
    pairs = [1 + folders.count(name) // _FILES_A_FOLDER for name in {"", *folders}] if files else []
    return _FOLDER_BLOCKS * sum(pairs)


def blocks_needed(before: Files, after: Files, reserve_held: int) -> int:
    """Returns how many free blocks the change needs.

    A file is written beside its old version, and nothing is removed until the end.
    """
    grown, scratch = _folder_blocks(before | after) - _folder_blocks(before), 0
    for name in flash.changed(before, after):
        old, new = before.get(name, b""), _blocks(after[name])
        freed = _blocks(old) if len(old) > _INLINE else 0
        grown += max(new - freed, 0)
        scratch = max(scratch, min(new, freed))
    reserve = max(RESERVE_BLOCKS - reserve_held, 0) + (0 if reserve_held else _FOLDER_BLOCKS)
    # A correction may go on a device that is too full to keep its reserve.
    return grown + scratch + (reserve if grown else 0)


def of_a_folder(folder: Path, saved: Files) -> tuple[int, int]:
    """Returns a folder's free and reserved blocks. Unless it is a drive, it stands for a Pico 2."""
    held = len(list((folder / RESERVE).glob("*")))
    on_disk = next(each for each in (folder, *folder.resolve().parents) if each.exists())
    free = shutil.disk_usage(on_disk).free // BLOCK
    if os.path.ismount(folder):
        return free, held
    used = _FOLDER_BLOCKS + _folder_blocks(saved) + sum(map(_blocks, saved.values())) + held
    used += sum(_blocks(file.read_bytes()) for file in folder.rglob("*.mpy"))
    return min(free, max(_LARGEST_STORAGE // BLOCK - used, 0)), held


def require(before: Files, after: Files, free: int, reserve_held: int) -> None:
    needed = blocks_needed(before, after, reserve_held)
    if needed > free:
        raise ToolError(
            f"the device cannot hold this history: it needs {needed * BLOCK // 1024} KiB, and"
            f" {free * BLOCK // 1024} KiB are free. Nothing was written: push fewer records, or"
            " pull and delete some games"
        )

"""Finds the board's storage, wherever its stock MicroPython kept it, and never wipes it unasked.

Storage ends at the top of the flash. A W model's is smaller, and lies within the plain model's.
"""

import rp2
import vfs

from hal.storage import SAVES

_BLOCK, _PAGE = 4096, 256
_IOCTL_BLOCK_COUNT = 4
_E10 = b"\xef"  # For erratum E10, most UF2 files for an RP2350 fill the last page with this.
# This maps the blocks of a Pico's storage, and of a Pico 2's, to those of its W model.
_W_BLOCKS = {1408 // 4: 848 // 4, 3072 // 4: 2560 // 4}


def mount() -> None:
    """Mounts the storage, unless the flash is blank, foreign, or too damaged to open."""
    whole = rp2.Flash()
    blocks = _blocks_in(whole)
    of_a_w = rp2.Flash(start=(blocks - _W_BLOCKS[blocks]) * _BLOCK)
    found = [storage for storage in (_opened(whole), _opened(of_a_w)) if storage]
    if found:  # Both are found where a board has had each MicroPython in turn.
        vfs.mount(max(found, key=_worth), "/")


def _blocks_in(flash: rp2.Flash) -> int:
    return flash.ioctl(_IOCTL_BLOCK_COUNT, 0)  # type: ignore[return-value]


def _littlefs(flash: rp2.Flash) -> "vfs.VfsLfs2":
    return vfs.VfsLfs2(flash, progsize=_PAGE, mtime=False)  # type: ignore[abstract]


def _opened(flash: rp2.Flash) -> "vfs.VfsLfs2 | None":
    try:
        return _littlefs(flash)
    except OSError:
        return None


def _worth(storage: "vfs.VfsLfs2") -> tuple[bool, bool]:
    """Ranks a storage by saved games, then by any file. Use only raises it, so the choice lasts."""
    try:
        names = [entry[0] for entry in storage.ilistdir("/")]
    except OSError:
        names = []
    return SAVES in names, bool(names)


def format_if_blank() -> None:
    """Formats the flash if it holds nothing, as a new board's does."""
    flash, block, erased = rp2.Flash(), bytearray(_BLOCK), b"\xff" * _BLOCK
    last = _blocks_in(flash) - 1
    for number in range(last + 1):
        flash.readblocks(number, block, 0)
        if block != erased and (number < last or block != erased[_PAGE:] + _E10 * _PAGE):
            return
    format_whole()


def format_whole() -> None:
    flash = rp2.Flash()
    vfs.VfsLfs2.mkfs(flash, progsize=_PAGE)
    vfs.mount(_littlefs(flash), "/")

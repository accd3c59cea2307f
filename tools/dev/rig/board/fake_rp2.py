"""Stands in for `rp2`: NOR flash, in RAM outside MicroPython's heap."""

import os

import ffi
import uctypes
import vfs

BLOCK, PAGE = 4096, 256
_COUNT, _SIZE, _ERASE = 4, 5, 6
_BLANK = b"\xff" * BLOCK

memory = memoryview(b"")
# Each change has an address and the bytes that were written there.
changes: "list[tuple[int, bytes]] | None" = None


def fit(size: int) -> None:
    global memory
    address = ffi.open(None).func("p", "malloc", "L")(size)
    memory = memoryview(uctypes.bytearray_at(address, size))


def _change(at: int, data: bytes | bytearray) -> None:
    memory[at : at + len(data)] = data
    if changes is not None:
        changes.append((at, bytes(data)))


class Flash:
    def __init__(self, *, start: int = 0) -> None:
        self._start = start

    def readblocks(self, block: int, into: bytearray, offset: int) -> None:
        at = self._start + block * BLOCK + offset
        into[:] = memory[at : at + len(into)]

    def writeblocks(self, block: int, data: bytearray, offset: int) -> None:
        at = self._start + block * BLOCK + offset
        assert not offset % PAGE and memory[at : at + len(data)] == _BLANK[: len(data)]
        _change(at, data)

    def ioctl(self, operation: int, block: int) -> int:
        if operation == _ERASE:
            _change(self._start + block * BLOCK, _BLANK)
        blocks = (len(memory) - self._start) // BLOCK
        return blocks if operation == _COUNT else BLOCK if operation == _SIZE else 0


def mount() -> None:
    """Mounts the flash as a stock MicroPython's boot does."""
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(Flash(), progsize=PAGE), "/")  # type: ignore[abstract, arg-type]
    os.chdir("/")

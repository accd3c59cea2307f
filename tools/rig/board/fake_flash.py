"""A Pico W's 848 KiB of NOR flash, in RAM outside MicroPython's heap."""

import os

import fake_xip
import ffi
import uctypes
import vfs

BLOCK, PAGE, BLOCKS = 4096, 256, 212
_COUNT, _SIZE, _ERASE = 4, 5, 6


def _outside_the_heap(size: int) -> memoryview:
    address = ffi.open(None).func("p", "malloc", "L")(size)
    return memoryview(uctypes.bytearray_at(address, size))


class Flash:
    def __init__(self) -> None:
        self.readblocks = fake_xip.readblocks
        self.memory = fake_xip.memory = _outside_the_heap(BLOCK * BLOCKS)
        self._blank = _outside_the_heap(BLOCK)
        for at in range(BLOCK):
            self._blank[at] = 0xFF
        self.erases = 0
        self.changes: list[tuple[int, bytes]] | None = None  # each address, and what it became

    def writeblocks(self, block: int, data: bytearray, offset: int) -> None:
        at = block * BLOCK + offset
        assert not offset % PAGE and self.memory[at : at + len(data)] == self._blank[: len(data)]
        self._change(at, data)

    def ioctl(self, operation: int, block: int) -> int:
        if operation == _ERASE:
            self.erases += 1
            self._change(block * BLOCK, self._blank)
        return BLOCKS if operation == _COUNT else BLOCK if operation == _SIZE else 0

    def _change(self, at: int, data: bytearray | memoryview) -> None:
        self.memory[at : at + len(data)] = data
        if self.changes is not None:
            self.changes.append((at, bytes(data)))

    def format(self) -> None:
        for block in range(BLOCKS):
            self.ioctl(_ERASE, block)
        vfs.VfsLfs2.mkfs(self, progsize=PAGE)  # type: ignore[arg-type]

    def mount(self) -> None:
        """As the Pico's own boot does."""
        vfs.umount("/")
        vfs.mount(vfs.VfsLfs2(self, progsize=PAGE), "/")  # type: ignore[abstract, arg-type]
        os.chdir("/")

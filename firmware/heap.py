"""Garbage collection at moments of our choosing. On CPython there is nothing to do."""

import gc
import sys

_IS_OURS = sys.implementation.name != "cpython"
_BLOCK = 32 if sys.maxsize >> 31 else 16
_IS_SMALL = _IS_OURS and gc.mem_alloc() + gc.mem_free() < 8000 * _BLOCK
_ELBOW_ROOM = 50_000  # free beside a game's rules: for its screens, and a menu over them
_LEFT_FREE = 1600  # blocks: one press's garbage, and in one piece the table of names as it grows
_BATCH = range(64)
_BATCHES_IN_A_LARGE_GAP = 3


def collect() -> None:
    if _IS_OURS:
        gc.collect()
        if _IS_SMALL and hasattr(gc, "threshold"):  # often, so that what is free stays in one piece
            gc.threshold(gc.mem_free() // 10)


def plug_gaps() -> None:
    """Fills the small gaps that a collection leaves with garbage.

    Nearly every call allocates its frame, and MicroPython searches for room from the first gap on,
    however small. That search took a third of a redraw.
    """
    if not _IS_OURS or _IS_SMALL:
        return
    last = unbroken = 0
    for batch in range((gc.mem_free() // _BLOCK - _LEFT_FREE) // len(_BATCH)):
        all(zip(_BATCH))  # a block each, at the speed of C
        address = id((batch,))
        unbroken = unbroken + 1 if 0 < address - last < _BLOCK * (len(_BATCH) + 8) else 0
        if unbroken == _BATCHES_IN_A_LARGE_GAP:
            return
        last = address


def is_short() -> bool:
    collect()
    return _IS_OURS and gc.mem_free() < _ELBOW_ROOM

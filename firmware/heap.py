"""Garbage collection at moments of our choosing. On CPython there is nothing to do."""

import gc
import sys

_IS_OURS = sys.implementation.name != "cpython"
_BLOCK = 32 if sys.maxsize >> 31 else 16
_IS_SMALL = _IS_OURS and gc.mem_alloc() + gc.mem_free() < 8000 * _BLOCK
_ELBOW_ROOM = 50_000  # free beside a game's rules: for its screens, and a menu over them
_LARGE_GAP = 64  # blocks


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
    last = run = 0
    while run < _LARGE_GAP and _IS_OURS and not _IS_SMALL:
        address = id((run,))
        run = run + 1 if address - last == _BLOCK else 0
        last = address


def is_short() -> bool:
    collect()
    return _IS_OURS and gc.mem_free() < _ELBOW_ROOM

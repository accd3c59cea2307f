"""Garbage collection at moments of our choosing. On CPython there is nothing to do."""

import gc
import sys

_IS_OURS = sys.implementation.name != "cpython"
_BLOCK = 32 if sys.maxsize >> 31 else 16
IS_SMALL = _IS_OURS and gc.mem_alloc() + gc.mem_free() < 8000 * _BLOCK
_ELBOW_ROOM = 50_000  # free beside a game's rules: for its screens, and a menu over them
_LEFT_FREE = 1000  # blocks, for the garbage of one press
_NAME_TABLE = 660 * (_BLOCK // 4 + 3)  # a pointer, a hash and a length for each name
_BATCH = range(64)
_BATCHES_IN_A_LARGE_GAP = 6


def collect() -> None:
    if _IS_OURS:
        gc.collect()
        if IS_SMALL and hasattr(gc, "threshold"):  # often, so that what is free stays in one piece
            gc.threshold(gc.mem_free() // 10)
        else:
            _keep_a_place()


def _keep_a_place() -> None:
    """For MicroPython's table of names, which doubles, in one piece, soon after power-on.

    As garbage, this keeps small things out of that place, and goes the moment that it is needed.
    """
    try:
        bytearray(_NAME_TABLE)
    except MemoryError:
        pass


def plug_gaps() -> None:
    """Fills the small gaps that a collection leaves with garbage.

    Nearly every call allocates its frame, and MicroPython searches for room from the first gap on,
    however small. That search took a third of a redraw.
    """
    if not _IS_OURS or IS_SMALL:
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
    return IS_SMALL or (_IS_OURS and gc.mem_free() < _ELBOW_ROOM)


if IS_SMALL:
    collect()

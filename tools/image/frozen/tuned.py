"""Frozen in place of hal/rp2/tuned.py, which says what each of these is for."""

from typing import Any

import _tuned
from _tuned import allocated, forget_the_glass, free_bytes, touch, wait, write  # noqa: F401


def send(panel: Any) -> None:
    bus, cs, dc = panel.bus[0], panel.cs, panel.dc
    _tuned.send(bus, cs, dc, panel.x, panel.y, panel.pairs, panel.frame, panel.dirty)

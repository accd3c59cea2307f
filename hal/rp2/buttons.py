"""Active-low buttons on pin interrupts, which are latched even while a flash erase stalls all."""

import time
from typing import Callable

from machine import Pin

from hal.buttons import Buttons, elapsed

_ticks: Callable[[], int] = time.ticks_ms  # type: ignore[assignment]


class PinButtons(Buttons):
    def __init__(self, pins: list[Pin]) -> None:
        super().__init__()
        self._pins = pins
        # Each level is as of the pin's last edge.
        self._levels = bytearray(pin.value() for pin in pins)
        self._last_edges = [(_ticks() - 1000) & 0x1FFFFFFF] * len(pins)
        handler = self._on_edge  # The method is bound once, since an interrupt may not allocate.
        for pin in pins:
            pin.irq(handler, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _on_edge(self, pin: Pin) -> None:
        # The first edge after a quiet, released spell is a press, whatever the pin reads by now:
        # bounce cannot double it, and a tap that ended during a stall still counts.
        key = self._pins.index(pin)
        now = _ticks()
        if self._levels[key] and elapsed(now, self._last_edges[key]) >= self.debounce_ms:
            self.queue(key)
        self._last_edges[key] = now
        self._levels[key] = pin.value()

    def is_down(self, key: int) -> bool:
        return not self._pins[key].value()

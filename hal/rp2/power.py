"""Time, light sleep and the battery on an RP2040 or RP2350."""

import gc
import time
from typing import Callable

import machine

from hal.power import Power, lithium_percent

_USB_ADDRESS = 0x50110000  # ADDR_ENDP: a computer gives the board an address, a charger does not
_DIVIDER = 3
_ROOM_FOR_A_PRESS = 48_000  # bytes of heap


class PicoPower(Power):
    sleeps = True

    def __init__(self, battery: machine.ADC | None, after_sleep: Callable[[], None]) -> None:
        self._battery = battery
        self._after_sleep = after_sleep

    def ticks(self) -> int:
        return time.ticks_ms()  # type: ignore[return-value]

    def rest(self, deeply: bool) -> None:
        if deeply and not machine.mem32[_USB_ADDRESS] & 0x7F:
            machine.lightsleep(1000)  # only with a timeout does a button's interrupt wake it
            self._after_sleep()
        else:
            time.sleep_ms(2)

    def tidy(self) -> None:
        """Left to itself, the collector would run in the middle of some press."""
        collects_often = gc.threshold() >= 0  # as files do
        if not collects_often and gc.mem_free() < _ROOM_FOR_A_PRESS:
            gc.collect()

    def restart(self) -> None:
        machine.soft_reset()

    def battery(self) -> int | None:
        if self._battery is None:
            return None
        return lithium_percent(self._battery.read_u16() * 3.3 * _DIVIDER / 65535)

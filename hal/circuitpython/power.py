"""Time, the battery and the console on CircuitPython."""

import time
import traceback
from typing import Any

import analogio
import supervisor

from hal.power import Power, lithium_percent

_DIVIDER = 3


class CircuitPower(Power):
    sleeps = True

    def __init__(self, battery_pin: Any) -> None:
        self._battery = None if battery_pin is None else analogio.AnalogIn(battery_pin)

    def ticks(self) -> int:
        return supervisor.ticks_ms()

    def rest(self, deeply: bool) -> None:
        time.sleep(0.05 if deeply else 0.002)

    def restart(self) -> None:
        supervisor.reload()

    def report(self, error: Exception) -> None:
        traceback.print_exception(error)

    def battery(self) -> int | None:
        if self._battery is None:
            return None
        return lithium_percent(self._battery.value * 3.3 * _DIVIDER / 65535)

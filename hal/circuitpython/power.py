"""Time and the battery on CircuitPython."""

import time

import analogio
import supervisor

from hal.power import Power, lithium_percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DIVIDER = 3


class CircuitPower(Power):
    sleeps = restarts = True

    def __init__(self, battery_pin: "Any") -> None:
        self._battery = analogio.AnalogIn(battery_pin)

    def ticks(self) -> int:
        return supervisor.ticks_ms()

    def rest(self, deeply: bool) -> None:
        time.sleep(0.05 if deeply else 0.002)

    def restart(self) -> None:
        supervisor.reload()

    def battery(self) -> int | None:
        return lithium_percent(self._battery.value * 3.3 * _DIVIDER / 65535)

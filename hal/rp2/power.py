"""Time, light sleep, the battery and the buzzer on an RP2040 or RP2350."""

import gc
import time
from typing import Callable

import machine

from hal.buttons import Buttons
from hal.power import Power, lithium_percent
from hal.rp2.tuned import allocated, free_bytes, wait
from hal.rp2.usb import Usb

_NAP_MS = 10_000  # A button's interrupt ends a light sleep only if that has a timeout.
_REST_MS, _WHILE_HELD_MS = 100, 5
_HALF_DUTY = 1 << 15
_FULL_SCALE_MV = 3 * 3300  # The pin has a third of the cell's voltage.
# More garbage would scatter what stays, and a saved game with a long note would then find no room
# in one piece.
_MOST_GARBAGE_BYTES = 28_000


class PicoPower(Power):
    sleeps = True

    def __init__(
        self,
        buttons: Buttons,
        battery: machine.ADC | None,
        offset: int,
        after_sleep: Callable[[], None],
        buzzer: machine.PWM | None,
    ) -> None:
        self._buttons, self._buzzer = buttons, buzzer
        self._battery, self._offset = battery, offset
        self._after_sleep = after_sleep
        self._usb = Usb()
        self._most_garbage = _MOST_GARBAGE_BYTES

    def ticks(self) -> int:
        return time.ticks_ms()  # type: ignore[return-value]

    def rest(self, deeply: bool) -> None:
        if deeply and self._usb.is_quiet(self.ticks()):
            self._usb.hide()
            machine.lightsleep(_NAP_MS)
            self._usb.listen()
            self._after_sleep()
        else:
            wait(_WHILE_HELD_MS if self._buttons.may_repeat() else _REST_MS)

    def tidy(self) -> None:
        """Collects between presses, or the collector would run in the middle of one."""
        if allocated() > self._most_garbage:
            gc.collect()
            # Where little is free, garbage must not reach its end, or no large piece would be left.
            free = free_bytes()
            self._most_garbage = min(free // 2, _MOST_GARBAGE_BYTES)
            gc.threshold(free * 2 // 3)

    def restart(self) -> None:
        machine.soft_reset()

    def sound(self, is_on: bool) -> None:
        if self._buzzer:
            self._buzzer.duty_u16(_HALF_DUTY * is_on)

    def battery(self) -> int | None:
        if self._battery is None:
            return None
        return lithium_percent(self._battery.read_u16() * _FULL_SCALE_MV // 65535 + self._offset)

"""Dims the screen and then puts it to sleep, and watches the battery."""

from hal.buttons import elapsed
from hal.device import Device

DIM_AFTER_MS = 2 * 60_000
SLEEP_AFTER_MS = 10 * 60_000
# In percent of 2.8 to 4.1 V, this is about 3.4 V, where a lithium cell falls away.
LOW_BATTERY = 45
_WARN_EVERY_MS = 5 * 60_000
_DIM = 20


class ScreenSaver:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._last_press = device.power.ticks()
        self._last_battery_check = self._last_press - _WARN_EVERY_MS
        self.brightness = 100
        self.dimmed = self.asleep = False

    def wait(self, now: int) -> None:
        if self._device.power.sleeps and not self.asleep:
            idle = elapsed(now, self._last_press)
            if idle >= SLEEP_AFTER_MS:
                self.asleep = True
                self._device.screen.set_brightness(0)
            elif idle >= DIM_AFTER_MS and not self.dimmed:
                self.dimmed = True
                self._device.screen.set_brightness(min(_DIM, self.brightness // 2))

    def wakes(self, now: int) -> bool:
        """Notes a press. Returns True if the press only woke the screen."""
        self._last_press = now
        if not (self.dimmed or self.asleep):
            return False
        self.dimmed = self.asleep = False
        self._device.buttons.stop_repeating()
        self._device.screen.set_brightness(self.brightness)
        return True

    def battery_warning_due(self, now: int) -> bool:
        if elapsed(now, self._last_battery_check) < _WARN_EVERY_MS:
            return False
        self._last_battery_check = now
        percent = self._device.power.battery()
        return percent is not None and percent <= LOW_BATTERY

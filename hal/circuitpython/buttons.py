"""Buttons through keypad, which scans, debounces and queues in the background."""

import time
from typing import Any

import keypad

from hal.buttons import Buttons


class KeypadButtons(Buttons):
    def __init__(self, pins: list[Any]) -> None:
        super().__init__()
        self._pins = pins
        self._down = bytearray(len(pins))
        self._event = keypad.Event()
        self._keys = self._scanner()
        # The wait lets the scanner see a button held at power-on.
        time.sleep(3 * self.debounce_ms / 1000)

    def _scanner(self) -> Any:
        interval = self.debounce_ms / 1000
        return keypad.Keys(self._pins, value_when_pressed=False, pull=True, interval=interval)

    def set_debounce(self, ms: int) -> None:
        if ms != self.debounce_ms:
            # A new scanner would report the button that changed the setting as pressed again.
            while any(self.is_down(key) for key in range(len(self._pins))):
                time.sleep(0.01)
            self.debounce_ms = ms
            self._keys.deinit()
            self._keys = self._scanner()

    def _drain(self) -> None:
        while self._keys.events.get_into(self._event):
            self._down[self._event.key_number] = self._event.pressed
            if self._event.pressed:
                self.queue(self._event.key_number)

    def is_down(self, key: int) -> bool:
        self._drain()
        return bool(self._down[key])

    def poll(self, now: int) -> int:
        self._drain()
        return Buttons.poll(self, now)

"""A Pico 2 with Waveshare's Pico-LCD-1.3, with CircuitPython."""

import board

from hal.circuitpython import st7789
from hal.circuitpython.buttons import KeypadButtons
from hal.circuitpython.power import CircuitPower
from hal.circuitpython.screen import DisplayioScreen
from hal.device import Device
from hal.storage import SAVES, Storage

_BUTTONS = (2, 18, 16, 20, 15, 17, 19, 21)  # The order is up, down, left, right, A, B, X, Y.


def device() -> Device:
    display = st7789.display(
        sck=board.GP10,
        mosi=board.GP11,
        cs=board.GP9,
        dc=board.GP8,
        reset=board.GP12,
        backlight=board.GP13,
        madctl=0x70,
    )
    buttons = KeypadButtons([getattr(board, f"GP{number}") for number in _BUTTONS])
    return Device(DisplayioScreen(display), buttons, Storage(SAVES), CircuitPower())

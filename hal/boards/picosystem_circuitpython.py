"""Pimoroni's PicoSystem, with CircuitPython."""

import board

from hal.circuitpython.buttons import KeypadButtons
from hal.circuitpython.power import CircuitPower
from hal.circuitpython.screen import DisplayioScreen
from hal.device import Device
from hal.storage import SAVES, Storage

_BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "X", "Y")


def device() -> Device:
    screen = DisplayioScreen(board.DISPLAY)
    buttons = KeypadButtons([getattr(board, "SW_" + name) for name in _BUTTONS])
    return Device(screen, buttons, Storage(SAVES), CircuitPower(board.BAT_SENSE))

"""Starts an ST7789 as a displayio display, on a board that has none built in."""

import time
from typing import Any

import busdisplay
import busio
import displayio
import fourwire

from hal.screen import HEIGHT, WIDTH
from hal.st7789_tuning import RESET_MS, WAKE_MS, tuning

_SLPOUT, _NORON, _INVON, _DISPON = 0x11, 0x13, 0x21, 0x29
_MADCTL, _COLMOD = 0x36, 0x3A
_THEN_WAIT = 0x80
_BAUD = 62_500_000


def _start(madctl: int) -> bytes:
    """Returns displayio's start-up: each command, its data's length, the data and any wait."""
    wake = bytes((_SLPOUT, _THEN_WAIT, WAKE_MS))
    lines = [bytes((_COLMOD, 0x55)), bytes((_MADCTL, madctl))] + list(tuning())
    lines += [bytes((command,)) for command in (_INVON, _NORON)]
    return wake + b"".join([bytes((line[0], len(line) - 1)) + line[1:] for line in lines])


def display(
    *, sck: Any, mosi: Any, cs: Any, dc: Any, reset: Any, backlight: Any, madctl: int
) -> Any:
    """Returns the display, which stays dark until the first brightness is set."""
    displayio.release_displays()  # A display outlives a reload, and keeps its pins.
    spi = busio.SPI(sck, mosi)
    bus = fourwire.FourWire(spi, command=dc, chip_select=cs, reset=reset, baudrate=_BAUD)
    time.sleep(RESET_MS / 1000)
    panel = busdisplay.BusDisplay(
        bus,
        _start(madctl),
        width=WIDTH,
        height=HEIGHT,
        backlight_pin=backlight,
        brightness=0,
        auto_refresh=False,
    )
    panel.root_group = displayio.Group()
    # The panel is cleared before it is on, or it would show the noise in its memory.
    panel.refresh()
    bus.send(_DISPON, b"")
    return panel

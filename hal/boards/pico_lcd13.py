"""A Pico, Pico W or Pico 2 with Waveshare's Pico-LCD-1.3."""

from hal.device import Device
from hal.rp2.wiring import wire


def device(frame: bytearray) -> Device:
    return wire(
        frame,
        spi=1,
        sck=10,
        mosi=11,
        cs=9,
        dc=8,
        reset=12,
        backlight=13,
        madctl=0x70,
        buttons=(2, 18, 16, 20, 15, 17, 19, 21),  # The order is up, down, left, right, A, B, X, Y.
    )

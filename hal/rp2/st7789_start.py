"""Wakes an ST7789 from reset. Apart from its driver, so that the memory is free afterwards."""

import time

from hal.palette import RGB

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import Pin

    from hal.rp2.st7789 import ST7789

_SLPOUT, _NORON, _INVON, _COLMOD, _GCTRL, _VCOMS = 0x11, 0x13, 0x21, 0x3A, 0xB7, 0xBB
_RESET_MS, _WAKE_MS = 150, 120
# The panel maker's porch, voltage, frame rate and gamma: each a command, then its data.
_TUNING = (
    b"\xb2\x0c\x0c\x00\x33\x33",
    b"\xc0\x2c",
    b"\xc2\x01",
    b"\xc3\x12",
    b"\xc4\x20",
    b"\xc6\x0f",
    b"\xd0\xa4\xa1",
    b"\xe0\xd0\x04\x0d\x11\x13\x2b\x3f\x54\x4c\x18\x0d\x0b\x1f\x23",
    b"\xe1\xd0\x04\x0c\x11\x13\x2c\x3f\x44\x51\x2f\x1f\x1f\x20\x23",
)


def pixel_pairs() -> bytes:
    """For each byte of the frame, its two pixels as the panel takes them: high byte first."""
    colours = []
    for at in range(0, len(RGB), 3):
        rgb565 = RGB[at] >> 3 << 11 | RGB[at + 1] >> 2 << 5 | RGB[at + 2] >> 3
        colours.append(rgb565.to_bytes(2, "big"))
    return b"".join([left + left.join(colours) for left in colours])


def start(panel: "ST7789", reset: "Pin", gate_voltage: int, vcom: int) -> None:
    reset.value(0)
    time.sleep_ms(1)
    reset.value(1)
    time.sleep_ms(_RESET_MS)
    panel.command(_SLPOUT)
    time.sleep_ms(_WAKE_MS)
    panel.command(_COLMOD, b"\x55")
    panel.set_flipped(False)
    for line in _TUNING + (bytes((_GCTRL, gate_voltage)), bytes((_VCOMS, vcom))):
        panel.command(line[0], line[1:])
    panel.command(_INVON)
    panel.command(_NORON)

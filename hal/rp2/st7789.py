"""The ST7789 panel: sends the changed rectangles of the 4-bit frame as RGB565."""

import time
from array import array

from hal.frame import FrameScreen
from hal.palette import RGB
from hal.rp2 import viper
from hal.screen import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import PWM, SPI, Pin

_SLPIN, _SLPOUT, _NORON, _INVON, _DISPON = 0x10, 0x11, 0x13, 0x21, 0x29
_CASET, _RASET, _RAMWR, _MADCTL, _COLMOD, _GCTRL, _VCOMS = 0x2A, 0x2B, 0x2C, 0x36, 0x3A, 0xB7, 0xBB
_MIRROR_Y, _MIRROR_X, _SWAP_XY = 0x80, 0x40, 0x20
_HIDDEN_ROWS = 320 - HEIGHT
_RESET_MS, _WAKE_MS, _SLEEP_MS = 150, 120, 5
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
_STRIP_BYTES = 4 * WIDTH * 2


def pixel_pairs() -> bytearray:
    """For each byte of the frame, its two pixels as the panel takes them: high byte first."""
    colours = []
    for at in range(0, len(RGB), 3):
        rgb565 = RGB[at] >> 3 << 11 | RGB[at + 1] >> 2 << 5 | RGB[at + 2] >> 3
        colours.append(rgb565.to_bytes(2, "big"))
    pairs = bytearray()
    for left in colours:
        pairs.extend(left + left.join(colours))
    return pairs


class ST7789(FrameScreen):
    def __init__(
        self, frame: bytearray, spi: "SPI", cs: "Pin", dc: "Pin", backlight: "PWM", madctl: int
    ) -> None:
        super().__init__(frame)
        self.spi = spi
        self._cs, self._dc, self._backlight = cs, dc, backlight
        self._madctl = madctl
        self._pairs = pixel_pairs()
        self._strip = bytearray(_STRIP_BYTES)
        self._strip_view = memoryview(self._strip)
        self._job = array("H", (0, 0, 0))
        self._opcode, self._span = bytearray(1), bytearray(4)
        self._x_offset = self._y_offset = 0
        self._duty = 0
        self._is_on = self._is_asleep = False

    def start(self, reset: "Pin", gate_voltage: int, vcom: int) -> None:
        reset.value(0)
        time.sleep_ms(1)
        reset.value(1)
        time.sleep_ms(_RESET_MS)
        self._command(_SLPOUT)
        time.sleep_ms(_WAKE_MS)
        self._command(_COLMOD, b"\x55")
        self.set_flipped(False)
        for line in _TUNING + (bytes((_GCTRL, gate_voltage)), bytes((_VCOMS, vcom))):
            self._command(line[0], line[1:])
        self._command(_INVON)
        self._command(_NORON)

    def set_flipped(self, flipped: bool) -> None:
        madctl = self._madctl ^ (_MIRROR_X | _MIRROR_Y if flipped else 0)
        self._command(_MADCTL, bytes((madctl,)))
        # Mirrored, the rows of its memory that the glass lacks come first.
        offset = _HIDDEN_ROWS if madctl & _MIRROR_Y else 0
        self._x_offset, self._y_offset = (offset, 0) if madctl & _SWAP_XY else (0, offset)

    def set_brightness(self, percent: int) -> None:
        self._duty = percent * percent * 65535 // 10000  # squared, as the eye sees it
        if self._is_asleep and percent:
            self._command(_SLPOUT)
            time.sleep_ms(_WAKE_MS)
        if self._is_on:
            self._backlight.duty_u16(self._duty)
        if not self._is_asleep and not percent:
            self._command(_SLPIN)
            time.sleep_ms(_SLEEP_MS)
        self._is_asleep = not percent

    def show(self) -> None:
        FrameScreen.show(self)
        if not self._is_on:  # only now, or the first thing seen is the noise in its memory
            self._command(_DISPON)
            self._backlight.duty_u16(self._duty)
            self._is_on = True

    def send(self, left: int, top: int, right: int, bottom: int) -> None:
        self._window(_CASET, left + self._x_offset, right - 1 + self._x_offset)
        self._window(_RASET, top + self._y_offset, bottom - 1 + self._y_offset)
        self._begin(_RAMWR)
        job, row_bytes = self._job, 2 * (right - left)
        job[1] = (right - left) >> 2
        while top < bottom:
            job[0] = (top * WIDTH + left) >> 2
            rows = job[2] = min(_STRIP_BYTES // row_bytes, bottom - top)
            viper.expand(self._strip, self.frame, self._pairs, job)
            length = rows * row_bytes
            self.spi.write(self._strip if length == _STRIP_BYTES else self._strip_view[:length])
            top += rows
        self._cs.value(1)

    def _window(self, command: int, first: int, last: int) -> None:
        span = self._span
        span[0], span[1] = first >> 8, first & 255
        span[2], span[3] = last >> 8, last & 255
        self._command(command, span)

    def _begin(self, command: int) -> None:
        self._opcode[0] = command
        self._dc.value(0)
        self._cs.value(0)
        self.spi.write(self._opcode)
        self._dc.value(1)

    def _command(self, command: int, data: bytes | bytearray = b"") -> None:
        self._begin(command)
        if data:
            self.spi.write(data)
        self._cs.value(1)

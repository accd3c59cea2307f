"""Builds a Device from pin numbers."""

import machine
from machine import ADC, PWM, SPI, Pin

from hal.device import Device
from hal.rp2.buttons import PinButtons
from hal.rp2.power import PicoPower
from hal.rp2.st7789 import ST7789
from hal.storage import Storage

_CLOCK_HZ = 125_000_000
_SPI_HZ = 62_500_000


def wire(
    frame: bytearray,
    *,
    spi: int,
    sck: int,
    mosi: int,
    cs: int,
    dc: int,
    reset: int,
    backlight: int,
    madctl: int,
    buttons: tuple[int, ...],
    gate_voltage: int = 0x35,
    vcom: int = 0x19,
    battery: int | None = None,
) -> Device:
    def start_bus() -> SPI:
        # Without the second clock, which the stubs lack, SPI is capped at 24 MHz.
        machine.freq(_CLOCK_HZ, _CLOCK_HZ)  # type: ignore[call-overload]
        # Left to itself, MISO would take a pin that these boards use for something else.
        return SPI(spi, _SPI_HZ, polarity=0, phase=0, sck=Pin(sck), mosi=Pin(mosi), miso=None)

    def after_sleep() -> None:
        screen.spi = start_bus()  # lightsleep resets the peripheral clock

    keys = PinButtons([Pin(number, Pin.IN, Pin.PULL_UP) for number in buttons])
    lines = [Pin(number, Pin.OUT, value=1) for number in (cs, dc, reset)]
    light = PWM(Pin(backlight), freq=2000, duty_u16=0)
    screen = ST7789(frame, start_bus(), lines[0], lines[1], light, madctl)
    screen.start(lines[2], gate_voltage, vcom)
    power = PicoPower(None if battery is None else ADC(Pin(battery)), after_sleep)
    return Device(screen, keys, Storage("saves"), power)

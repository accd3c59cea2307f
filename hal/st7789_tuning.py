"""How the panel's maker sets up an ST7789, for either kind of driver."""

GATE_VOLTAGE, VCOM = 0x35, 0x19  # These are Waveshare's values.
RESET_MS, WAKE_MS = 150, 120  # The panel needs these waits after a reset, and after leaving sleep.


def tuning(gate_voltage: int = GATE_VOLTAGE, vcom: int = VCOM) -> tuple[bytes, ...]:
    """Returns the porch, voltages, refresh rate and gamma, each as a command and its data."""
    return (
        b"\xb2\x0c\x0c\x00\x33\x33",
        b"\xc0\x2c",
        b"\xc2\x01",
        b"\xc3\x12",
        b"\xc4\x20",
        b"\xc6\x0f",
        b"\xd0\xa4\xa1",
        b"\xe0\xd0\x04\x0d\x11\x13\x2b\x3f\x54\x4c\x18\x0d\x0b\x1f\x23",
        b"\xe1\xd0\x04\x0c\x11\x13\x2c\x3f\x44\x51\x2f\x1f\x1f\x20\x23",
        bytes((0xB7, gate_voltage)),
        bytes((0xBB, vcom)),
    )

"""Drivers for MicroPython on an RP2040 or RP2350 with an ST7789 panel."""

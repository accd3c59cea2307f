"""Drivers for CircuitPython: displayio, adafruit_display_text and keypad."""

"""Runs a deployed code.py on Blinka's displayio, with fake wires: `python THIS KEYS SHOTS`.

The working folder is the CIRCUITPY drive. Each shot is what has been sent to the display's bus.
"""

import runpy
import struct
import sys
import time
from types import SimpleNamespace

import busdisplay
from fourwire import FourWire
from PIL import Image

NAMES = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "X", "Y")
keys, shots = sys.argv[1].split(), [int(shot) for shot in sys.argv[2].split()]
glass, events, pressed = Image.new("RGB", (240, 240)), [], 0


class Bus(FourWire):
    def __init__(self):
        self.command, self.window = 0, {}

    def _send(self, is_data, chip_select, data):
        if not is_data:
            self.command = data[0]
        elif self.command in (0x2A, 0x2B):
            self.window[self.command] = struct.unpack(">HH", data)
        elif self.command == 0x2C:
            (left, right), (top, bottom) = self.window[0x2A], self.window[0x2B]
            size = (right - left + 1, bottom - top + 1)
            low_first = bytearray(data)
            low_first[::2], low_first[1::2] = low_first[1::2], low_first[::2]
            glass.paste(Image.frombytes("RGB", size, low_first, "raw", "BGR;16"), (left, top))

    def _free(self):
        return True

    reset = _begin_transaction = _end_transaction = _free


class Keys:
    def __init__(self, pins, value_when_pressed, pull, interval):
        assert (pins, value_when_pressed, pull) == (list(range(8)), False, True)
        self.events = self

    def get_into(self, event):
        if not events:
            return False
        event.key_number, event.pressed = events.pop(0)
        return True

    def deinit(self):
        pass


def rest(seconds):
    global pressed
    if seconds != 0.002:
        return
    if pressed in shots:
        refresh()
        glass.save(f"shot-{pressed}.png")
    if pressed == len(keys):
        sys.exit()
    events.extend((NAMES.index(keys[pressed]), down) for down in (True, False))
    pressed += 1


display = busdisplay.BusDisplay(
    Bus(), b"", width=240, height=240, brightness_command=0x51, auto_refresh=False
)
# Blinka takes a second over a frame, so it sends one only for a shot.
refresh, display.refresh = display.refresh, lambda: None
pins = {"SW_" + name: number for number, name in enumerate(NAMES)}
sys.modules.update(
    board=SimpleNamespace(DISPLAY=display, BAT_SENSE=26, **pins),
    keypad=SimpleNamespace(Keys=Keys, Event=SimpleNamespace),
    analogio=SimpleNamespace(AnalogIn=lambda pin: SimpleNamespace(value=26000)),
    supervisor=SimpleNamespace(ticks_ms=lambda: 0),
)
time.sleep = rest
sys.path[:0] = [".", "lib"]
runpy.run_path("code.py")

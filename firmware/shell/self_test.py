"""Shows whether a board's screen, buttons and storage work."""

import gc
import sys

from firmware.context import Context
from firmware.ui import draw
from firmware.ui.view import View
from firmware.version import __version__
from hal.buttons import NAMES, B
from hal.palette import BLUE, CREAM, GREEN, MIST, MOSS, PINE, RED, YELLOW
from hal.screen import HEIGHT, WIDTH
from hal.storage import Storage

_PROBE = "self-test"


def _try_storage(storage: Storage) -> str:
    pattern = bytes(range(64))
    try:
        storage.replace(_PROBE, (pattern,))
        sound = storage.read(_PROBE) == pattern
        storage.remove(_PROBE)
    except OSError:
        return storage.fault() if storage.is_unreadable() else "Storage is full or read-only"
    if not sound:
        return "Storage reads back wrong"
    free = storage.free_bytes()
    return "Storage OK" + ("" if free is None else f", {free // 1024} KB free")


class SelfTest(View):
    is_full_screen = True

    def __init__(self, context: Context) -> None:
        super().__init__(context.ui)
        self._presses = [0] * len(NAMES)
        self._last = -1
        battery = context.device.power.battery()
        gc.collect()
        version = ".".join(str(part) for part in sys.implementation.version[:3])
        self._facts = (
            _try_storage(context.device.storage),
            f"Free memory {gc.mem_free() // 1024} KB" if hasattr(gc, "mem_free") else "",
            "No battery gauge" if battery is None else f"Battery {battery}%",
            f"{sys.implementation.name} {version}",
        )

    def draw(self) -> None:
        screen = self.screen
        draw.outline(screen, 0, 0, WIDTH, HEIGHT, CREAM)
        screen.text("Self-test, version " + __version__, 8, 4, YELLOW)
        for colour in range(16):
            screen.fill(8 + 14 * colour, 26, 14, 16, colour)
        for index, (name, colour) in enumerate((("red", RED), ("green", GREEN), ("blue", BLUE))):
            screen.text(name, 8 + 56 * index, 44, colour)
        for key in range(len(NAMES)):
            self._draw_key(key)
        for index, fact in enumerate(self._facts):
            screen.text(fact, 8, 132 + 20 * index, MIST)
        screen.text("Try each button. B twice: back", 8, 215, CREAM)

    def _draw_key(self, key: int) -> None:
        x, y, count = 8 + key % 4 * 57, 69 + key // 4 * 30, self._presses[key]
        self.screen.fill(x, y, 54, 26, GREEN if count else MOSS)
        label = "▲▼◀▶ABXY"[key] + f" {count % 100}"
        draw.centre(self.screen, label, x + 27, y + 3, PINE if count else CREAM)

    def press(self, key: int) -> None:
        if key == self._last == B:
            self.give(None)
        self._last = key
        self._presses[key] += 1
        self._draw_key(key)

"""Runs inside WebAssembly, for bench/heap.mjs: the firmware and its drivers, on fake pins.

This build has no viper. The plain `write` stands in, and no pixels are expanded.
"""

import sys

import fake_machine
import fake_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

sys.modules["machine"], sys.modules["time"] = fake_machine, fake_time
_app: "Any" = None


def switch_on() -> None:
    global _app
    frame = bytearray(28800)
    __import__("pack_loader").mount()
    from firmware.app import App
    from hal.boards.pico_lcd13 import device

    parts = device(frame)
    parts.power.random_below = lambda limit: limit // 2  # type: ignore[method-assign]
    _app = App(parts)


def press(key: int) -> None:
    _app.device.buttons.queue(key)


def tick() -> bool:
    worked = _app.tick()
    assert not _app.views or type(_app.views[-1]).__name__ != "Crash"
    return worked

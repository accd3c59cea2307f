"""Runs inside WebAssembly, for heap.mjs: the firmware on the plainest device that draws."""

from firmware.app import App
from hal.buttons import Buttons
from hal.device import Device
from hal.frame import FrameScreen
from hal.power import Power
from hal.storage import Storage


class _NoChance(Power):
    def random_below(self, limit: int) -> int:
        return limit // 2  # this build has no urandom


_app = App(Device(FrameScreen(bytearray(28800)), Buttons(), Storage("saves"), _NoChance()))


def press(key: int) -> None:
    _app.device.buttons.queue(key)


def tick() -> bool:
    worked = _app.tick()
    assert type(_app.views[-1]).__name__ != "Crash"
    return worked

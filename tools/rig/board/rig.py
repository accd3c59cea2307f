"""A board on the unix port: the deployed files in littlefs, on fake pins. See tools.rig."""

import gc
import json
import os
import sys

import fake_machine
import fake_time
import vfs
from fake_flash import Flash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

RESTART, SHOT = 8, 9  # among the keys
_OURS = ("core", "hal", "firmware", "main", "pack_loader")

sys.modules["machine"], sys.modules["time"] = fake_machine, fake_time
vfs.mount(vfs.VfsPosix(os.getcwd()), "/host")  # type: ignore[attr-defined]
with open("/host/job.json") as _file:
    job: "dict[str, Any]" = json.load(_file)
flash = Flash()


def report(**facts: "Any") -> None:
    print(json.dumps(facts))


def steps() -> "Iterator[int]":
    with open("/host/keys", "rb") as file:
        while key := file.read(1):
            yield key[0]


def load_flash() -> None:
    with open("/host/flash", "rb") as file:
        file.readinto(flash.memory)


def save_flash() -> None:
    with open("/host/flash", "wb") as file:
        file.write(flash.memory)


def files(folder: str) -> "Iterator[str]":
    for name in sorted(os.listdir(folder)):
        if os.stat(folder + "/" + name)[0] & 0x4000:
            yield from (name + "/" + inner for inner in files(folder + "/" + name))
        else:
            yield name


def report_saves() -> None:
    for name in files("saves") if "saves" in os.listdir() else ():
        with open("saves/" + name, "rb") as file:
            while chunk := file.read(512):
                report(file=name, hex=chunk.hex())


def _forget_ours() -> None:
    for name in list(sys.modules):
        if name.split(".")[0] in _OURS:
            sys.modules.pop(name).__dict__.clear()  # or a stale pointer would keep them all
    gc.collect()


def power_on() -> None:
    """Memory is empty, and only the flash remembers."""
    fake_machine.handlers.clear()
    if "/_" in sys.path:
        sys.path.remove("/_")
        vfs.umount("/_")
    _forget_ours()
    flash.mount()


def load_every_module_once() -> None:
    """MicroPython never frees a name. This is the heap of a long evening, with all of them."""
    power_on()
    __import__("pack_loader").mount()
    sys.modules.pop("pack_loader")
    for pack in os.listdir("packs"):
        with open("packs/" + pack) as file:
            entries = file.readline().split()
        for entry in entries:
            __import__(pack + "." + entry.split(".")[0])
            _forget_ours()


def tap(key: int) -> None:
    for closed in (True, False):
        fake_time.now += 60
        fake_machine.contact(job["buttons"][key], closed)


def from_afar(look: "Callable[[], Any]", depth: int = 6) -> "Any":
    """A look at a view leaves pointers on the stack: this deep, they keep nothing in memory."""
    return from_afar(look, depth - 1) if depth else look()


class Handheld:
    """What main.py does, but with the loop in our hands."""

    app: "Any" = None

    def __init__(self) -> None:
        self.frame = bytearray(28800)
        self._chance = job.get("seed", 0)

    def _random_below(self, limit: int) -> int:
        self._chance = (self._chance * 75 + 74) % 65537
        return self._chance % limit

    def switch_off(self) -> None:
        self.app = None
        power_on()

    def switch_on(self) -> None:
        __import__("pack_loader").mount()
        from firmware import heap

        device = __import__("hal.boards." + job["board"], None, None, ("_",)).device(self.frame)
        device.power.random_below = self._random_below  # the chip's noise is a wire too
        heap.collect()
        from firmware.app import App

        self.app = App(device)
        self.settle()

    def restart(self) -> None:
        self.switch_off()
        self.switch_on()

    def showing(self) -> str:
        return from_afar(lambda: type(self.app.views[-1]).__name__)

    def settle(self) -> None:
        slices = 0
        while self.app.tick():
            slices += 1
            assert slices < 5000, "never settles"
        if self.showing() == "Crash":
            raise self.app.views[-1].error

    def press(self, key: int) -> None:
        tap(key)
        self.settle()

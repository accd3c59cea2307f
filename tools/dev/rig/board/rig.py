"""A board on the unix port: the deployed files in littlefs, on fake pins. See tools.dev.rig."""

import gc
import json
import os
import sys
from typing import Any, Iterator

import fake_machine
import fake_rp2
import fake_time
import vfs

RESTART, SHOT = 8, 9  # These steps come among the keys.
_OURS = ("core", "hal", "firmware", "main")

sys.modules.update(machine=fake_machine, rp2=fake_rp2, time=fake_time)
vfs.mount(vfs.VfsPosix(os.getcwd()), "/host")  # type: ignore[attr-defined]
with open("/host/job.json") as _file:
    job: dict[str, Any] = json.load(_file)
fake_rp2.fit(os.stat("/host/flash")[6])


def report(**facts: Any) -> None:
    print(json.dumps(facts))


def steps() -> Iterator[int]:
    with open("/host/keys", "rb") as file:
        while key := file.read(1):
            yield key[0]


def load_flash() -> None:
    with open("/host/flash", "rb") as file:
        file.readinto(fake_rp2.memory)


def save_flash() -> None:
    with open("/host/flash", "wb") as file:
        file.write(fake_rp2.memory)


def _forget_ours() -> None:
    for name in list(sys.modules):
        if name.split(".")[0] in _OURS:
            # Otherwise one stale pointer would keep every module alive.
            sys.modules.pop(name).__dict__.clear()
    gc.collect()


def power_on() -> None:
    """Empties memory and mounts the flash, which alone remembers anything."""
    fake_machine.handlers.clear()
    _forget_ours()
    fake_rp2.mount()


def tap(key: int) -> None:
    for closed in (True, False):
        fake_time.now += 60
        fake_machine.contact(job["buttons"][key], closed)


def load_every_module_once() -> None:
    """Gives the heap of a long evening, since MicroPython never frees a name that it has seen."""
    from firmware.areas import Area

    for module in job["modules"]:
        with Area():
            __import__(module)


def scores(session: Any) -> list[Any]:
    """Returns the scores, worked out afresh from the game in memory."""
    from core.standings import Standings

    standings = Standings(session.game)
    return [standings.are_final, list(standings.scores), standings.ranks]


class Handheld:
    """The app as main.py starts it, but with the loop run by the script."""

    app: Any = None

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
        device = __import__("hal.boards." + job["board"], None, None, ("_",)).device(self.frame)
        device.power.random_below = self._random_below  # The chip's noise is faked like the wires.
        from firmware.app import App

        self.app = App(device)
        self.run_until_idle()

    def restart(self) -> None:
        self.switch_off()
        self.switch_on()

    def view(self) -> Any:
        return self.app.flows.view

    def screen_name(self) -> str:
        return type(self.view()).__name__

    def session(self) -> Any:
        return self.app.context.session

    def run_until_idle(self, idle_steps: int = -1) -> None:
        """With a number of `idle_steps`, the next key comes after so many of an idle job's."""
        slices = 0
        while idle_steps and self.app.tick():
            slices += 1
            idle_steps -= self.app.context.idle_job.is_under_way()
            assert slices < 5000, "the loop never comes to rest"
        if self.screen_name() == "Crash":
            raise self.view().error

    def press(self, key: int, idle_steps: int = -1) -> None:
        tap(key)
        self.run_until_idle(idle_steps)

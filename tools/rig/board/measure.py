"""Presses the keys, and reports what each cost. callgrind dumps its count at every unsetenv."""

import gc
import os

import fake_machine
import fake_time
import rig

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

handheld = rig.Handheld()


def measure(what: str, work: "Callable[[], Any]", **about: "Any") -> None:
    if rig.job.get("allocations"):  # with no collection in between, the heap only grows
        gc.collect()
        gc.disable()
    sent, began, erases, used = (
        fake_machine.bytes_sent,
        fake_time.now,
        rig.flash.erases,
        gc.mem_alloc(),
    )
    os.unsetenv("MARK")  # type: ignore[attr-defined]
    work()
    os.unsetenv("MARK")  # type: ignore[attr-defined]
    allocated = gc.mem_alloc() - used
    sent, waited, erases = (
        fake_machine.bytes_sent - sent,
        fake_time.now - began,
        rig.flash.erases - erases,
    )
    rig.report(what=what, sent=sent, waited=waited, erases=erases, allocated=allocated, **about)


def _boot() -> None:
    rig.flash.mount()
    handheld.switch_on()


def _idle() -> None:
    for _ in range(500):
        assert not handheld.app.tick()
        handheld.app.device.power.rest(False)


def _press(key: int) -> None:
    app = handheld.app
    in_game, view, end = (
        app.session is not None,
        handheld.showing(),
        app.session and app.session.saved.end,
    )
    rig.tap(key)
    measure("press", app.tick, key=key, view=view, in_game=in_game)
    while app.views[-1].busy:
        measure("slice", app.tick, view=handheld.showing())
    handheld.settle()
    if in_game and app.session and app.session.saved.end != end:
        rig.report(what="saved")


def _kernels() -> None:
    from core.arboretum.paths import best_paths
    from core.photosynthesis.board import light

    board = bytearray(rig.job["full_board"])
    measure("suns", lambda: [light(board, side, 4) for side in range(6)])
    for cards in rig.job["layouts"]:
        layout = dict(cards)
        gc.collect()
        measure("paths", lambda: best_paths(layout, 4))  # noqa: B023


def _driver_heap() -> None:
    """What the 32-bit build cannot load, having no viper and no pins."""
    handheld.switch_off()
    for shared in ("hal.frame", "hal.device"):
        __import__(shared)
    gc.collect()
    before = gc.mem_alloc()
    device = __import__("hal.boards." + rig.job["board"], None, None, ("_",)).device(handheld.frame)
    gc.collect()
    rig.report(what="driver", heap=gc.mem_alloc() - before, kept=bool(device))


rig.load_flash()
if "layouts" in rig.job:
    _driver_heap()
    _kernels()
for _key in rig.steps():
    if _key == rig.RESTART:
        handheld.switch_off()
        measure("boot", _boot)
    elif _key == rig.SHOT:
        measure("idle", _idle)
    else:
        _press(_key)

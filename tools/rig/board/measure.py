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


def measure(work: "Callable[[], Any]") -> "dict[str, Any]":
    if rig.job.get("allocations"):  # with no collection in between, the heap only grows
        gc.collect()
        gc.disable()
    sent, began, erases = fake_machine.bytes_sent, fake_time.now, rig.flash.erases
    used = gc.mem_alloc()
    os.unsetenv("MARK")
    worked = work()
    os.unsetenv("MARK")
    allocated = gc.mem_alloc() - used
    return {
        "allocated": allocated,
        "worked": bool(worked),
        "sent": fake_machine.bytes_sent - sent,
        "waited": fake_time.now - began,
        "erases": rig.flash.erases - erases,
    }


def _at_first_light() -> None:
    raise KeyboardInterrupt


def _boot() -> None:
    rig.flash.mount()
    fake_machine.on_light = _at_first_light
    try:
        __import__("main")
    except KeyboardInterrupt:
        fake_machine.on_light = None


def _idle() -> None:
    for _ in range(500):
        assert not handheld.app.tick()
        handheld.app.device.power.rest(False)


def _turn() -> bool:
    """One turn of the loop, and the next where that left the screen as it was."""
    worked = handheld.app.tick()
    while not handheld.app.views or handheld.app.views[-1].unseen:
        handheld.app.tick()
    return worked


def _press(key: int) -> None:
    app, view = handheld.app, handheld.showing()
    session, end = app.session, app.session and app.session.saved.end
    rig.tap(key)
    pressed = measure(_turn)
    in_game = bool(session) and app.session is session
    entered = in_game and session.saved.end != end
    rig.report(what="press", key=key, view=view, in_game=in_game, entered=entered, **pressed)
    session, worked = None, True
    while worked:
        what = "slice" if app.views[-1].busy else "afterwards"
        figures = measure(_turn)
        worked = figures["worked"]
        rig.report(what=what, view=view, **figures)
    handheld.settle()


def _kernels() -> None:
    from core.arboretum.paths import best_paths
    from core.photosynthesis.board import light

    board = bytearray(rig.job["full_board"])
    rig.report(what="suns", **measure(lambda: [light(board, side, 4) for side in range(6)]))
    for cards in rig.job["layouts"]:
        layout = dict(cards)
        gc.collect()
        rig.report(what="paths", **measure(lambda: best_paths(layout, 4)))  # noqa: B023


rig.load_flash()
if "layouts" in rig.job:
    handheld.restart()
    _kernels()
elif rig.job.get("power_on"):
    rig.report(what="boot", **measure(_boot))
else:
    handheld.restart()
for _key in rig.steps():
    if _key == rig.SHOT:
        rig.report(what="idle", **measure(_idle))
    else:
        _press(_key)

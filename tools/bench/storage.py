"""The deployed size, and what a long history costs."""

from functools import partial

from tools import rig
from tools.bench import Row, memory, speed, workloads
from tools.sim.flash import Files

_PICO_W_KIB = 848
_OPEN_HISTORY = ["DOWN", "A"]


def _size() -> list[Row]:
    files = rig.deployed("pico-lcd13")
    return [
        Row("Deployed files", round(sum(map(len, files.values())) / 1024), "KiB"),
        Row("Flash that they take", _PICO_W_KIB - rig.install(files, {})[1] // 1024, "KiB"),
    ]


def _with_history(count: int, saves: Files) -> list[Row]:
    flash, free = rig.install(rig.deployed("pico-lcd13"), saves)
    reports = speed.timed(_OPEN_HISTORY, flash=flash)
    opening = speed.of_kind("press", reports)[-1]
    heap, name = max(memory.live_heap(_OPEN_HISTORY, saves)), f"{count} stored games: "
    return [
        Row(name + "power-on to home", speed.boot_ms(flash), speed.MS, 1000),
        Row(name + "opening the list", round(opening["ms"]), speed.MS, 300),
        Row(name + "live heap in the list", heap, memory.KB, memory.HEAP_BUDGET),
        Row(name + "flash in use", _PICO_W_KIB - free // 1024, "KiB", _PICO_W_KIB),
    ]


def jobs() -> list[speed.Job]:
    return [_size, *(partial(_with_history, n, workloads.history(n)) for n in (5, 50, 500))]

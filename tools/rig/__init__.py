"""As near to a board as we can get: the deployed files on MicroPython's unix port.

They lie in real littlefs and drive the real drivers. Only the wires are fake: pins, SPI, flash
and clock, in board/. That folder runs under MicroPython, and has one script for each job.
"""

import json
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from mpremote.romfs import VfsRomWriter

from hal.buttons import NAMES
from tools import downloads
from tools.deploy import compiler, tree
from tools.errors import ToolError
from tools.paths import ROOT
from tools.sim.flash import SAVES, Files

BOARD_HEAP = "192K"
# Objects are half as large again here, so these stand for a Pico's 226 KB and a Pico W's 180.
ROOMY_HEAP, PICO_W_HEAP = "340K", "270K"
STEPS = (*NAMES, "RESTART", "SHOT")
# From the makers' sources, apart from the board files, so that a slip in those shows.
BUTTONS = {
    "pico-lcd13": (2, 18, 16, 20, 15, 17, 19, 21),
    "picosystem": (23, 20, 22, 21, 18, 19, 17, 16),
}

# The rig's own code runs from a ROM image outside the heap, which is the firmware's.
_START = """
import ffi, os, sys, uctypes, vfs
size = os.stat("rom")[6]
rom = uctypes.bytearray_at(ffi.open(None).func("p", "malloc", "L")(size), size)
with open("rom", "rb") as file:
    file.readinto(rom)
vfs.mount(vfs.VfsRom(rom), "/rom")
sys.path[:] = ["", "/rom"]
import """


@dataclass
class Outcome:
    reports: list[dict[str, Any]]
    said: list[str]  # what the firmware printed
    left: dict[str, bytes]  # the files that the script left on the host

    def saves(self) -> Files:
        found: Files = {}
        for report in self.reports:
            if "file" in report:
                name = report["file"]
                found[name] = found.get(name, b"") + bytes.fromhex(report["hex"])
        return found


def micropython() -> Path:
    found = downloads.unix_port()
    if not found:
        raise ToolError("MicroPython's unix port is missing: install it, as `micropython` on PATH")
    return found


@cache
def deployed(board: str) -> tree.Tree:
    return tree.build(board)


@cache
def scripts() -> tree.Tree:
    sources = {path.name: path.read_bytes() for path in (ROOT / "tools/rig/board").glob("*.py")}
    drivers = [path.read_bytes() for path in (ROOT / "hal/rp2").glob("*.py")]
    return compiler.compiled(compiler.slimmed(sources, drivers), checks=True)


def _rom(files: Files) -> bytes:
    image = VfsRomWriter()
    for name, data in files.items():
        image.mkfile(name, data)
    return bytes(image.finalise())


def _execute(script: str, files: Files, heap: str, under: Sequence[str]) -> Outcome:
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in ({"rom": _rom(scripts())} | files).items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(data)
        command = [*under, str(micropython()), "-X", f"heapsize={heap}", "-c", _START + script]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
        left = {path.name: path.read_bytes() for path in Path(scratch).iterdir() if path.is_file()}
    lines = done.stdout.splitlines()
    said = [line for line in lines if not line.startswith("{")]
    if done.returncode or any("Traceback" in line or "MemoryError" in line for line in said):
        raise ToolError("\n".join([f"{script} failed:", *said[-30:], done.stderr[-2000:]]))
    return Outcome([json.loads(line) for line in lines if line.startswith("{")], said, left)


def install(files: tree.Tree, saves: Files) -> tuple[bytes, int]:
    """A Pico W's flash with these files on it, and the bytes still free."""
    given = files | {f"{SAVES}/{name}": data for name, data in saves.items()}
    folder = {f"tree/{path}": data for path, data in given.items()}
    outcome = _execute("install", folder | {"job.json": b"{}"}, "4M", ())
    return outcome.left["flash"], outcome.reports[0]["free"]


@cache
def new_flash(board: str) -> bytes:
    return install(deployed(board), {})[0]


def run(
    script: str,
    steps: Iterable[str] = (),
    *,
    board: str = "pico-lcd13",
    flash: bytes | None = None,
    heap: str = BOARD_HEAP,
    under: Sequence[str] = (),
    source: str = "",
    **job: Any,
) -> Outcome:
    """Runs a script of board/, or else `source`, which finds the other arguments in `rig.job`."""
    job |= {"board": board.replace("-", "_"), "buttons": BUTTONS[board]}
    files = {
        "job.json": json.dumps(job).encode(),
        "keys": bytes(STEPS.index(step) for step in steps),
        "flash": flash or new_flash(board),
    }
    return _execute(
        script, files | ({script + ".py": source.encode()} if source else {}), heap, under
    )

"""The files that go on a CircuitPython board's drive."""

import re
from pathlib import Path

from tools.common import downloads
from tools.deploy.mpy_files import HEADER, Tree
from tools.devices.boards import BoardFile
from tools.devices.contents import Kind

_B_BUTTON = {"pico2_lcd13_circuitpython": "GP17"}
_STACK_BYTES = 4096  # The default is 1,536 or 2,048, and a tour of every screen has needed 1,864.
_STACK_SETTING = re.compile(rb"^[ \t]*CIRCUITPY_PYSTACK_SIZE[ \t]*=[ \t]*(\d*).*\n?", re.MULTILINE)
_LIBRARIES = ("adafruit_display_text/__init__.py", "adafruit_display_text/label.py")

_CODE = f"""{HEADER.decode()}
from firmware.main import run
from hal.boards.{{board}} import device

run(device())
"""
_BOOT = f"""{HEADER.decode()}
# Only one side may write to the drive: Tallygrove, or with B held at power-on, the computer.
import board
import digitalio
import storage

with digitalio.DigitalInOut(board.{{b_button}}) as button:
    button.switch_to_input(digitalio.Pull.UP)
    if button.value:
        storage.remount("/", readonly=False)
"""


def build(board: BoardFile, drive: Path) -> Tree:
    """Returns the files by path. The one that starts the app comes last."""
    libraries, settings = downloads.circuitpython_libraries(), drive / "settings.toml"
    files = board.sources(Kind.CIRCUITPYTHON) | {
        f"lib/{path}": (libraries / path).read_bytes() for path in _LIBRARIES
    }
    return files | {
        settings.name: _with_our_stack(settings.read_bytes() if settings.exists() else b""),
        "boot.py": _BOOT.format(b_button=_B_BUTTON[board.module]).encode(),
        "code.py": _CODE.format(board=board.module).encode(),
    }


def _with_our_stack(settings: bytes) -> bytes:
    """Adds our stack size to the owner's settings, first, as CircuitPython stops at a [table]."""
    theirs = _STACK_SETTING.search(settings)
    if theirs and int(theirs[1] or 0) >= _STACK_BYTES:
        return settings
    return b"CIRCUITPY_PYSTACK_SIZE = %d\n" % _STACK_BYTES + _STACK_SETTING.sub(b"", settings)

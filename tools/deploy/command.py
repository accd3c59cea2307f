"""`deploy` without `--image`: installs the firmware as files, or the image if a board needs it."""

import os
import shlex
import sys
from pathlib import Path

from tools.common.errors import ToolError
from tools.deploy import circuitpython, image_install, mpy_files
from tools.deploy.file_install import install
from tools.deploy.targets import Folder
from tools.devices import cable
from tools.devices.boards import BoardFile

_ONLY_THE_IMAGE = (
    "A board with an RP2040 (a Pico, Pico W or PicoSystem) runs only Tallygrove's image"
)


def deploy(wiring: BoardFile, port: str | None, folder: Path | None) -> None:
    if folder and (folder / "tools/deploy").exists():
        raise ToolError(f"{folder} holds Tallygrove's source: choose another folder")
    if wiring.is_circuitpython:
        _to_circuitpython(wiring, folder)
    elif folder:
        print(f"These files are for a Pico 2. {_ONLY_THE_IMAGE}: `{_image_command(wiring)}`.")
        _report(Folder(folder), mpy_files.build(wiring), f"in {folder}")
    else:
        _over_the_cable(wiring, port)


def _report(target: Folder | cable.Board, files: mpy_files.Tree, last_words: str) -> None:
    print(f"{install(target, files)} of {len(files)} files copied; all are verified {last_words}.")


def _to_circuitpython(wiring: BoardFile, drive: Path | None) -> None:
    if not drive:
        raise ToolError(
            "CircuitPython is installed through its drive: add --to and the path of CIRCUITPY"
        )
    _report(Folder(drive), circuitpython.build(wiring, drive), f"in {drive}")
    # This flushes the renames too. Windows does not hold them back on a removable drive.
    if hasattr(os, "sync"):
        os.sync()
    print("Eject the drive first, then switch the board off and on.")


def _over_the_cable(wiring: BoardFile, port: str | None) -> None:
    with cable.connect(port) as running:
        if running.has_our_image():
            print("This board runs Tallygrove's own image, so that is what is updated.")
        elif running.has_an_rp2040():
            _offer_the_image(wiring)
        else:
            _report(running, mpy_files.build(wiring), "and the board is restarting")
            return
        image_install.install_over_the_cable(wiring, running)


def _offer_the_image(wiring: BoardFile) -> None:
    """Asks whether to install the image. Raises ToolError unless the answer is yes."""
    facts = f"{_ONLY_THE_IMAGE}, which replaces its MicroPython (Wi-Fi too) and keeps its games."
    if sys.stdin.isatty():
        print(facts)
        try:
            if input("Install the image? [y/N] ").strip().lower() in ("y", "yes"):
                return
        except EOFError:
            print()
        facts = ""
    raise ToolError(f"{facts} Nothing was changed: run `{_image_command(wiring)}`".strip())


def _image_command(wiring: BoardFile) -> str:
    return f"tallygrove deploy --board {shlex.quote(wiring.argument)} --image"

"""The files that go on a Pico 2 with a stock MicroPython."""

from hal.screen import HEIGHT, WIDTH
from tools.devices.boards import BoardFile
from tools.devices.compiler import compiled
from tools.devices.contents import Kind

Tree = dict[str, bytes]

HEADER = b"# Written by tallygrove deploy."
_MAIN = f"""{HEADER.decode()}
frame = bytearray({WIDTH * HEIGHT // 2})  # This comes first, while memory is still in one piece.
import gc
import sys

gc.threshold(4096)  # Code shares the heap, whose free part would otherwise end up in small pieces.
from hal.boards.{{board}} import device

wired = device(frame)
if "RP2040" in sys.implementation._machine:
    from firmware.needs_the_image import show_notice

    show_notice(wired.screen)
else:
    from firmware.main import run

    run(wired)
"""


def build(board: BoardFile) -> Tree:
    """Returns the files by path. The one that starts the app comes last."""
    main = _MAIN.format(board=board.module).encode()
    return compiled(board.sources(Kind.MPY_FILES)) | {"main.py": main}

"""The files that go on a board with a stock MicroPython."""

from itertools import accumulate

from hal.screen import HEIGHT, WIDTH
from tools.devices.boards import Wiring
from tools.devices.compiler import compiled, module_of
from tools.devices.contents import Kind

Tree = dict[str, bytes]
HEADER = b"# Written by tallygrove deploy."

_MAIN = f"""{HEADER.decode()}
frame = bytearray({WIDTH * HEIGHT // 2})  # first, while memory is still in one piece

import gc
import sys

from pack_loader import mount

gc.threshold(4096)  # code shares the heap: collect often, or what is free ends up in small pieces
mount()
for names in (sys.modules, globals()):
    names.pop("rp2", None)  # MicroPython's own boot leaves it, and it takes 1.4 KB

from firmware.areas import Area
from firmware.main import run

with Area():  # what only sets the board up is then forgotten
    from hal.boards.{{board}} import device

    device = device(frame)
run(device)
"""


def _packed(files: Tree) -> Tree:
    """As hal/rp2/pack_loader.py reads them."""
    packed = {"pack_loader.mpy": files.pop("hal/rp2/pack_loader.mpy")}
    packed |= {path: files.pop(path) for path in list(files) if "/" not in path}
    folders: dict[str, Tree] = {}
    for path in sorted(files, key=lambda path: (path.endswith(".py"), path)):
        folder, _, name = path.rpartition("/")
        folders.setdefault(folder.replace("/", "."), {})[name] = files[path]
    for folder, modules in folders.items():
        offsets = accumulate(map(len, modules.values()), initial=0)
        index = "".join(f" {name}={offset}" for name, offset in zip(modules, offsets))
        packed["packs/" + folder] = b"".join([index.encode(), b"\n", *modules.values()])
    return packed


def build(board: Wiring) -> Tree:
    """The file that starts the app comes last."""
    # A traceback names the module, not its file. MicroPython holds that name already, and never
    # frees one, so this spares the heap 4 KB.
    return _packed(compiled(board.sources(Kind.MPY_FILES), title=module_of)) | {
        "main.py": _MAIN.format(board=board.module).encode()
    }

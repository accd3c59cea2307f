"""The files that go on a board."""

from itertools import accumulate
from pathlib import Path

from hal.screen import HEIGHT, WIDTH
from tools import device_code, downloads
from tools.deploy.compiler import compiled, slimmed
from tools.errors import ToolError
from tools.paths import ROOT

Tree = dict[str, bytes]
MARK = b"# Written by tallygrove deploy."

_MAIN = f"""{MARK.decode()}
frame = bytearray({WIDTH * HEIGHT // 2})  # first, while memory is still in one piece

from pack_loader import mount

mount()

from firmware.main import run
from hal.boards.{{board}} import device

device = device(frame)  # and so the board file can leave memory
run(device)
"""
_CODE = f"""{MARK.decode()}
from firmware.main import run
from hal.boards.{{board}} import device

run(device())
"""
_BOOT = f"""{MARK.decode()}
# Only one side may write to the drive: Tallygrove, or with B held at power-on, the computer.
import board
import digitalio
import storage

with digitalio.DigitalInOut(board.SW_B) as button:
    button.switch_to_input(digitalio.Pull.UP)
    if button.value:
        storage.remount("/", readonly=False)
"""
_LIBRARIES = (
    "adafruit_display_text/__init__.py",
    "adafruit_display_text/bitmap_label.py",
    "adafruit_ticks.py",
)


def boards() -> list[str]:
    files = sorted((ROOT / "hal/boards").glob("[a-z]*.py"))
    return [file.stem.replace("_", "-") for file in files]


def is_circuitpython(board: str) -> bool:
    return board in boards() and board.endswith("circuitpython")


def _packed(files: Tree) -> Tree:
    """As hal/rp2/pack_loader.py reads them."""
    packed = {"pack_loader.mpy": files.pop("hal/rp2/pack_loader.mpy")}
    folders: dict[str, Tree] = {}
    for path in sorted(files, key=lambda path: (path.endswith(".py"), path)):
        folder, _, name = path.rpartition("/")
        folders.setdefault(folder.replace("/", "."), {})[name] = files[path]
    for folder, modules in folders.items():
        offsets = accumulate(map(len, modules.values()), initial=0)
        index = "".join(f" {name}={offset}" for name, offset in zip(modules, offsets))
        packed["packs/" + folder] = b"".join([index.encode(), b"\n", *modules.values()])
    return packed


def build(board: str, instead: Tree | None = None) -> Tree:
    """For a board's name, or the path of a board file. The file that starts the app comes last."""
    if board in boards():
        module = board.replace("-", "_")
        wiring = ROOT / f"hal/boards/{module}.py"
    elif board.endswith(".py"):
        module, wiring = "own_wiring", Path(board)
    else:
        raise ToolError(f'unknown board "{board}": use {", ".join(boards())}, or your own .py file')
    sources = device_code.sources("circuitpython" if is_circuitpython(board) else "micropython")
    sources["core/__init__.py"] = b""  # it has only the library's functions, which need records
    sources["hal/boards/__init__.py"] = (ROOT / "hal/boards/__init__.py").read_bytes()
    sources[f"hal/boards/{module}.py"] = wiring.read_bytes()
    sources |= instead or {}
    if b"def device(" not in wiring.read_bytes():
        raise ToolError(f"{wiring} has no device(frame) function: see docs/boards.md")
    if not is_circuitpython(board):
        return _packed(compiled(slimmed(sources))) | {
            "main.py": _MAIN.format(board=module).encode()
        }
    libraries = downloads.circuitpython_libraries()
    sources |= {f"lib/{path}": (libraries / path).read_bytes() for path in _LIBRARIES}
    return sources | {"boot.py": _BOOT.encode(), "code.py": _CODE.format(board=module).encode()}

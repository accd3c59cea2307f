"""Compiles MicroPython for a chip, with modules frozen into it. Later builds reuse the first."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tools.common import downloads
from tools.common.errors import ToolError
from tools.devices import compiler
from tools.devices.chips import Chip
from tools.image import patches, sizes, sources

_PROGRAMS = ("arm-none-eabi-gcc", "cmake", "make", "g++", "xz")
_LIBRARIES = ("libc.a", "libstdc++.a")
_PACKAGES = (
    "gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-newlib"
    " cmake make g++ xz-utils"
)


def require_tools() -> None:
    if sys.platform != "linux" or not shutil.which("apt-get"):
        raise ToolError(
            "an image is built from Debian's packages: run this on Debian (a container or WSL"
            " will do). docs/building.md also has a way without one"
        )
    missing = [name for name in _PROGRAMS if not shutil.which(name)]
    missing = missing or [name for name in _LIBRARIES if not _compiler_has(name)]
    if missing:
        raise ToolError(f"{missing[0]} is missing: run `sudo apt-get install {_PACKAGES}`")


def _compiler_has(library: str) -> bool:
    answer = subprocess.check_output([_PROGRAMS[0], f"-print-file-name={library}"], text=True)
    return Path(answer.strip()).is_absolute()


class Built(NamedTuple):
    binary: bytes
    elf: bytes
    bytes_by_area: dict[str, int]


def build(board: Path, chip: Chip, frozen: compiler.Files) -> Built:
    """Compiles one image. `board` is a folder in MicroPython's own form."""
    require_tools()
    import fcntl  # Windows lacks this module.

    tree = sources.tree()
    folder = downloads.cache() / f"build-{board.name}-{chip.name}"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        _configure(tree, board, chip, folder)
        shutil.rmtree(folder / "frozen", ignore_errors=True)
        for path, data in frozen.items():
            (folder / "frozen" / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / "frozen" / path).write_bytes(data)
        _run(folder, "--build", "out", "--parallel", str(os.cpu_count() or 1))
        output = folder / "out/firmware.bin"
        elf = output.with_suffix(".elf").read_bytes()
        return Built(output.read_bytes(), elf, sizes.by_area(output.parent))


def _configure(tree: Path, board: Path, chip: Chip, folder: Path) -> None:
    """Starts afresh unless the last build was of the same things, in the same place."""
    recipe = [*sorted(board.glob("*.*")), *sorted(Path(__file__).parent.glob("*.py"))]
    about = f"{tree} {sys.executable} ".encode()
    about += subprocess.check_output([_PROGRAMS[0], "--version"])
    digest = hashlib.sha256(b"".join([about, *(file.read_bytes() for file in recipe)]))
    stamp = folder / digest.hexdigest()
    if stamp.exists():
        return
    print(f"Compiling MicroPython for the {chip.name.upper()}, once ...", file=sys.stderr)
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(board, folder / "board")
    patches.copy(tree, folder / "source", board, chip)
    (folder / "README.md").touch()  # The build asks nothing more of micropython-lib.
    settings = {
        "MICROPY_BOARD_DIR": folder / "board",
        "MICROPY_FROZEN_MANIFEST": folder / "board/manifest.py",
        "MICROPY_LIB_DIR": folder,
        "PICO_BOARD": chip.sdk_board,
        "PICO_PLATFORM": chip.name,
        "PICO_NO_PICOTOOL": 1,
        "Python3_EXECUTABLE": sys.executable,
    }
    flags = [f"-D{name}={value}" for name, value in settings.items()]
    _run(folder, "-G", "Unix Makefiles", "-S", "source/ports/rp2", "-B", "out", *flags)
    stamp.touch()


def _run(folder: Path, *arguments: str) -> None:
    # Flags and SDKs that were set up for other projects must not get in.
    kept = {name: os.environ[name] for name in ("PATH", "HOME", "TMPDIR") if name in os.environ}
    ours = {"MICROPY_MPYCROSS": compiler.program(), "MICROPY_GIT_TAG": "v" + sources.MICROPYTHON}
    with (folder / "log.txt").open("w") as log:
        done = subprocess.run(
            ["cmake", *arguments], cwd=folder, env=kept | ours, stdout=log, stderr=log
        )
    if done.returncode:
        raise ToolError(f"the image did not build: the cause is at the end of {log.name}")

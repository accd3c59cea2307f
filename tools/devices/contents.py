"""The one list of which source files each kind of device carries."""

from enum import Enum, auto
from fnmatch import fnmatchcase

from core import games
from firmware import left_out
from tools.common.paths import ROOT


class Kind(Enum):
    RP2040_IMAGE = auto()
    RP2350_IMAGE = auto()
    MPY_FILES = auto()  # These files run on a Pico 2's stock MicroPython.
    CIRCUITPYTHON = auto()
    PAGE = auto()


_EVERY = frozenset(Kind)
_NONE: frozenset[Kind] = frozenset()
_IMAGES = frozenset({Kind.RP2040_IMAGE, Kind.RP2350_IMAGE})
_FILES = frozenset({Kind.MPY_FILES})
_MICROPYTHON = _IMAGES | _FILES
_CIRCUITPYTHON = frozenset({Kind.CIRCUITPYTHON})
_PAGE = frozenset({Kind.PAGE})

# Each line has a path and the devices that carry what is there. The last line that fits a file
# decides. A last line such as `"firmware/bosk/*": _EVERY - {Kind.RP2040_IMAGE}` would leave a whole
# area out, and the firmware would then hide its menu items. A game's rules must stay, since old
# saves need them.
CARRIED_BY: dict[str, frozenset[Kind]] = {
    "core/*": _EVERY,
    "core/records/*": _PAGE,
    "core/*/record.py": _PAGE,
    "core/*/explain.py": _PAGE,
    "core/pad/*_file.py": _PAGE,
    "core/photosynthesis/notation.py": _PAGE,
    "firmware/*": _EVERY,
    "firmware/*/lesson.py": _EVERY - {Kind.RP2040_IMAGE},
    "firmware/ui/lesson.py": _EVERY,
    "firmware/planner/*": _EVERY - {Kind.RP2040_IMAGE},
    "firmware/table_tools/*": _EVERY - {Kind.RP2040_IMAGE},
    "firmware/needs_the_image.py": _FILES,
    "firmware/touch/*": _PAGE,
    "hal/*": _EVERY,
    "hal/boards/*": _NONE,  # A board gets its own file, from tools.devices.boards.
    "hal/circuitpython/*": _CIRCUITPYTHON,
    "hal/frame.py": _MICROPYTHON | _PAGE,
    "hal/listed_storage.py": _MICROPYTHON,
    "hal/rp2/*": _MICROPYTHON,
    "hal/sim/*": _PAGE,
    "hal/st7789_tuning.py": _MICROPYTHON | _CIRCUITPYTHON,
    "hal/touch.py": _PAGE,
    "hal/transcript.py": _PAGE,
    "tools/__init__.py": _PAGE,
    "tools/backup/*": _PAGE,
    "tools/backup/folder*.py": _NONE,
    "tools/backup/pull_push.py": _NONE,
    "tools/backup/record_file.py": _NONE,
    "tools/common/errors.py": _PAGE,
    "tools/devices/board_helpers.py": _PAGE,
    "tools/devices/free_space.py": _PAGE,
    "tools/devices/in_memory.py": _PAGE,
    "tools/devices/write_order.py": _PAGE,
    "tools/exporting/*": _PAGE,
    "tools/exporting/command.py": _NONE,
    "tools/importing/*": _PAGE,
    "tools/importing/bgg_xml.py": _NONE,
    "tools/importing/command.py": _NONE,
    "tools/importing/csv_file.py": _NONE,
    "tools/importing/files.py": _NONE,
    "tools/importing/folder.py": _NONE,
    "tools/importing/workbook.py": _NONE,
    "tools/sim/bridge.py": _PAGE,
    "tools/sim/*_dialog.py": _PAGE,
    "tools/sim/slices.py": _PAGE,
}
_FOLDERS = (left_out.CLUB, left_out.PLANNER, left_out.TOOLS, *games.NAMES)
# A device has an area if it has this file. It cannot do without the shell.
_OPTIONAL_AREAS = {area: f"firmware/{area}/__init__.py" for area in _FOLDERS}
_OPTIONAL_AREAS[left_out.LESSONS] = "firmware/pad/lesson.py"
LEFT_OUT = "firmware/left_out.py"
_LIBRARY = "hal/lib/"


def carries(kind: Kind, path: str) -> bool:
    carriers = [kinds for pattern, kinds in CARRIED_BY.items() if fnmatchcase(path, pattern)]
    return bool(carriers) and kind in carriers[-1]


def library() -> dict[str, bytes]:
    """Returns the modules that a device's Python lacks, under the names that a computer's have."""
    return {file.name: file.read_bytes() for file in sorted((ROOT / _LIBRARY).glob("*.py"))}


def sources(kind: Kind) -> dict[str, bytes]:
    """Returns all that a device carries but for its board file, by the path that it has there."""
    folder = "lib/" if kind is Kind.CIRCUITPYTHON else ""
    found = {folder + name: source for name, source in library().items()}
    for package in ("core", "hal", "firmware", "tools"):
        for file in sorted((ROOT / package).rglob("*.py")):
            path = file.relative_to(ROOT).as_posix()
            if carries(kind, path) and not path.startswith(_LIBRARY):
                found[path] = file.read_bytes()
    missing = tuple(area for area, path in _OPTIONAL_AREAS.items() if not carries(kind, path))
    found[LEFT_OUT] = found[LEFT_OUT].replace(b"= ()", f"= {missing!r}".encode())
    return found

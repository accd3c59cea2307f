"""How much of an image's flash each area takes, as read from what the build left."""

import re
import subprocess
from collections import Counter
from pathlib import Path

from core import games

_CLUB, _SHARED, _REST = "The club", "What games share", "Widgets, saves, fonts and drivers"
# The keys are folders of core/ and firmware/.
_AREAS = {game.name: game.title for game in games.GAMES}
_AREAS |= {"table": _SHARED, "club": _CLUB, "ledger": _CLUB, "shell": "The shell"}
_AREAS |= {"planner": "The planner", "table_tools": "The table's tools"}
# MicroPython names everything that it freezes after its module's path.
_OUR_SYMBOL = re.compile(
    r"^\w+ (\w+) \w \w+?_(?:core|firmware|hal)_(table_tools|[a-z]*)", re.MULTILINE
)
# The characters of a long text or a picture have no symbol, so they are counted in the source.
_OUR_TEXT = re.compile(
    r"const_obj_[a-z]+_(table_tools|[a-z]*)\w* = \{\{&mp_type_\w+\}, \d+, (\d+),"
)


def by_area(output: Path) -> dict[str, int]:
    """Returns bytes by title, which add up to the image. `output` is the folder of a build."""
    listing = ["arm-none-eabi-nm", "--print-size", str(output / "firmware.elf")]
    symbols = _OUR_SYMBOL.findall(subprocess.check_output(listing, text=True))
    texts = _OUR_TEXT.findall((output / "frozen_content.c").read_text(encoding="utf-8"))
    sizes = Counter(dict.fromkeys(_AREAS.values(), 0))
    for size, folder in symbols:
        sizes[_AREAS.get(folder, _REST)] += int(size, 16)
    for folder, length in texts:
        sizes[_AREAS.get(folder, _REST)] += int(length)
    carried = {title: size for title, size in sizes.items() if size}
    others = (output / "firmware.bin").stat().st_size - sizes.total()
    return {**carried, "MicroPython, and the names that all areas share": others}

"""The words of `--keys`: a button, a tap, a drag, or a key of the number pad."""

import re

from hal.buttons import NAMES
from hal.screen import HEIGHT, WIDTH
from hal.touch import LAND, LIFT, SLIDE
from tools.common.errors import ToolError

NUMBER_PAD = (*"0123456789", "-")
_PIXEL = r"[0-9]{1,9},[0-9]{1,9}"
_TOUCH = re.compile(f"@{_PIXEL}(?:>{_PIXEL})*")
_WORD = re.compile(rf"{_TOUCH.pattern}(?![^\s,])|@\S*|[^\s,]+")


def tap(x: int, y: int) -> str:
    return f"@{x},{y}"


def _pixels(key: str) -> list[tuple[int, int]]:
    return [(int(x), int(y)) for x, y in re.findall(r"(\d+),(\d+)", key)]


def finger_of(key: str) -> list[tuple[int, int, int]]:
    """Returns the events of a tap or a drag. Any other key has none."""
    pixels = _pixels(key)
    if not pixels:
        return []
    return [(LAND, *pixels[0]), *[(SLIDE, *each) for each in pixels[1:]], (LIFT, *pixels[-1])]


def parse(text: str) -> list[str]:
    keys: list[str] = _WORD.findall(text.upper())
    for number, key in enumerate(keys, 1):
        if not (key in NAMES or key in NUMBER_PAD or _TOUCH.fullmatch(key)):
            known = " ".join(NAMES) + ", a digit, or @X,Y for a tap"
            raise ToolError(f'key {number}: unknown key "{key[:20]}" (use {known})')
        if any(x >= WIDTH or y >= HEIGHT for x, y in _pixels(key)):
            raise ToolError(f"key {number}: {key[:20]} is off the screen, which is 0 to 239")
    return keys

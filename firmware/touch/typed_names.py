"""Types names from a real keyboard, in any script."""

from core.records.fields import printable
from firmware.ui.keyboard import Keyboard
from hal.touch import ENTER, ERASE


def type_on(keyboard: Keyboard, character: str) -> None:
    if character == ENTER:
        keyboard.on_y()
    elif character == ERASE:
        if keyboard.name:
            keyboard.on_b()
    elif printable(character):
        keyboard.add(character)

"""The device's own settings."""

from typing import Sequence

from firmware.context import Context
from firmware.shell.self_test import SelfTest
from firmware.shell.unreadable_storage import ask_to_erase
from firmware.ui.menu import Item, Menu, call, cycle

_BRIGHTNESS = [(n, f"{n}%") for n in (20, 40, 60, 80, 100)]
_ROTATION = ((False, "upright"), (True, "half a turn"))
_DEBOUNCE = [(n, f"{n} ms") for n in (5, 10, 20, 35, 50)]


class SettingsMenu(Menu):
    title = "Settings"

    def __init__(self, context: Context) -> None:
        super().__init__(context.ui)
        self._context = context

    def build(self) -> list[Item]:
        context = self._context
        items = [self._row("flipped", "Rotation", _ROTATION, "The d-pad turns with it")]
        if context.device.screen.has_a_backlight:
            items.insert(0, self._row("brightness", "Brightness", _BRIGHTNESS, ""))
        if context.device.buttons.can_bounce:
            items.append(self._row("debounce", "Debounce", _DEBOUNCE, "Raise it if presses double"))
        items.append(Item("Self-test", call(SelfTest, context), note="Screen, buttons and storage"))
        if context.device.storage.is_unreadable():
            erase = call(ask_to_erase, context)
            items.append(Item("Erase the storage", erase, note="So that games can be saved"))
        return items

    def _row(self, key: str, label: str, choices: Sequence[tuple[int, str]], note: str) -> Item:
        def change(value: int) -> None:
            self._context.store.settings.update("device", {key: value})
            self._context.apply_settings()

        return cycle(label, self._context.setting(key), choices, change, note)

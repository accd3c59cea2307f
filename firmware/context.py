"""What every flow is handed: the device, what it has stored, its screen and the open game."""

from typing import Any

from firmware.saves.session import Session
from firmware.saves.settings import MARKS
from firmware.saves.store import RENAMING, Store
from firmware.screen_saver import ScreenSaver
from firmware.ui.ui import Ui
from hal.device import Device

_DEFAULTS = {"brightness": 80, "flipped": False, "debounce": 20}


class GoHome(Exception):
    """Ends every flow, and shows the home screen afresh, or else opens a game in play afresh."""

    def __init__(self, to_continue: str = "") -> None:
        self.to_continue = to_continue


class Context:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.store = Store(device.storage)
        self.ui = Ui(device.screen)
        self.screen_saver = ScreenSaver(device)
        self.knows_the_evening = False  # whether tonight's games so far are known to be tonight's
        self.may_be_renaming = device.storage.size(RENAMING) >= 0  # the power was cut meanwhile
        self.session: Session[Any] | None = None  # the loop saves it, after drawing

    def setting(self, key: str) -> int:
        return self.store.settings.get("device", key, _DEFAULTS[key])

    def apply_settings(self) -> None:
        screen, buttons = self.device.screen, self.device.buttons
        self.screen_saver.brightness = self.setting("brightness")
        screen.set_brightness(self.screen_saver.brightness)
        buttons.set_debounce(self.setting("debounce"))
        if self.setting("flipped") != buttons.flipped:
            buttons.flipped = bool(self.setting("flipped"))
            buttons.stop_repeating()
            screen.set_flipped(buttons.flipped)
            self.ui.redraw_everything()

    def show_players(self, names: list[str], colours: list[int]) -> None:
        self.ui.names, self.ui.colours = names[:], colours
        self.ui.marks = self.store.settings.section(MARKS)

    def storage_failed(self, outcome: str) -> None:
        self.ui.toast(f"{self.device.storage.fault()}: {outcome}", True)

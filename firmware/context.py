"""What every flow is handed: the device, what it has stored, its screen and the open game."""

from typing import TYPE_CHECKING

from core.game import Game
from firmware.idle_job import IdleJob
from firmware.saves.session import Session
from firmware.saves.setting_list import BRIGHTNESS, DEBOUNCE, FLIPPED, MARKS
from firmware.saves.store import Store
from firmware.screen_saver import ScreenSaver
from firmware.ui.ui import Ui
from hal.device import Device

if TYPE_CHECKING:
    from firmware.table_tools.turn_timer import TurnTimer


class Context:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.store = Store(device.storage)
        self.ui = Ui(device.screen)
        self.screen_saver = ScreenSaver(device)
        # Until this is true, the games listed as tonight's may be from an earlier evening.
        self.knows_the_evening = device.power.has_restarted
        self.session: Session[Game] | None = None  # The loop saves it after drawing.
        self.idle_job = IdleJob(device.power.report)  # The loop runs it while no key waits.
        self.timer: TurnTimer | None = None  # The loop keeps it going.

    def apply_settings(self) -> None:
        screen, buttons, settings = self.device.screen, self.device.buttons, self.store.settings
        self.screen_saver.brightness = settings.get(BRIGHTNESS)
        screen.set_brightness(self.screen_saver.brightness)
        buttons.set_debounce(settings.get(DEBOUNCE))
        if settings.get(FLIPPED) != buttons.flipped:
            buttons.flipped = settings.get(FLIPPED)
            buttons.stop_repeating()
            screen.set_flipped(buttons.flipped)
            self.ui.redraw_everything()

    def clock(self) -> str:
        """Returns the date and time, or "" on a board."""
        return self.device.power.date()

    def show_players(self, names: list[str], colours: list[int]) -> None:
        self.ui.names, self.ui.colours = names[:], colours
        self.ui.marks = self.store.settings.entries(MARKS)

    def storage_failed(self, outcome: str) -> None:
        self.ui.toast(f"{self.device.storage.fault()}: {outcome}", True)

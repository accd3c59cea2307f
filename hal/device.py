"""Everything that the firmware may touch, handed to it as one object."""

from hal.buttons import Buttons
from hal.power import Power
from hal.screen import Screen
from hal.storage import Storage


class Device:
    def __init__(self, screen: Screen, buttons: Buttons, storage: Storage, power: Power) -> None:
        self.screen = screen
        self.buttons = buttons
        self.storage = storage
        self.power = power

"""The handheld with touch, and helpers that tap wherever that is quicker than pressing."""

from typing import Self

from firmware.app import App
from firmware.touch.input import TouchInput
from firmware.touch.target import Target
from firmware.ui.form import Form
from hal.buttons import NAMES, A
from hal.touch import Touch
from tools.replay.handheld import Handheld
from tools.sim import keys as words


class Phone(Handheld):
    has_touch = True

    def boot(self) -> App:
        self.touch = Touch()
        self.input = TouchInput(self.device, self.touch)
        return self.input.app

    def send(self, *keys: str) -> Self:
        """Sends any words of `--keys` just as they are."""
        for key in keys:
            if key in NAMES:
                super().press(key)
                continue
            self.keys.append(key)
            if key in words.NUMBER_PAD:
                self.touch.type(key)
            for event in words.finger_of(key):
                self.touch.finger(*event)
            self.run_until_idle()
        return self

    def tap(self, target: Target) -> Self:
        """Taps a target: an irreversible one off its middle, so that it is never a double tap."""
        x, y = target.middle()
        return self.send(words.tap(x // 2 if target.is_irreversible else x, y))

    def press(self, *keys: str) -> Self:
        """Taps each key's label if it has one, or else presses the button beside the screen."""
        for key in keys:
            labels = [each for each in self.input.bars.targets() if each.key == NAMES.index(key)]
            if labels and not self.view.is_full_screen:
                self.tap(labels[0])
            else:
                self.send(key)
        return self

    def take(self, *wanted: int) -> Self:
        if isinstance(self.view, Form):
            return self._enter(wanted[0])
        route = next((keys for place, keys in self.routes() if place in wanted), [])
        for key in route:
            if self._tap_on(wanted):
                return self
            self.press(key)
        return self if self._tap_on(wanted) else super().take(*wanted)

    def _tap_on(self, wanted: tuple[int, ...]) -> bool:
        """Taps a wanted place. Returns False if none is in view, or a toast may lie over it."""
        targets = [each for each in self.input.targets() if each.spot in wanted]
        if not targets or self.context.ui.toast_covers_body:
            return False
        target = targets[0]
        if target.key == A or target.spot != self.view.cursor:
            self.tap(target)
        if target.key != A:
            self.press("A")
        return True

    def _enter(self, number: int) -> Self:
        counts = [each for each in self.input.bars.targets() if each.label == str(number)]
        if number == self.view.cursor:
            return self.press("A")
        return self.tap(counts[0]) if counts else self.send(*str(number)).press("A")

    def nudge(self, label: str, key: str) -> None:
        if key == "RIGHT" or self.view.cursor not in self.places_of(label):
            self.choose(label)
        else:
            self.press(key)

"""Touch as the loop's second input: taps, drags and typing become what the buttons would do."""

from firmware.app import App, SecondInput
from firmware.touch.bars import TouchBars
from firmware.touch.dragging import Drag, paint
from firmware.touch.find_targets import find_targets
from firmware.touch.measuring_screen import MeasuringScreen
from firmware.touch.number_pad import NumberPad
from firmware.touch.target import NEAR, Target, nearest, point_at
from firmware.touch.typed_names import type_on
from firmware.ui.form import Form
from firmware.ui.keyboard import Keyboard
from firmware.ui.view import PAINTS, View
from hal.buttons import NONE, A, B, elapsed
from hal.device import Device
from hal.screen import HEIGHT, WIDTH
from hal.touch import ENTER, LAND, LIFT, TYPE, Touch

_A_DOUBLE_TAP_MS = 300
_PIXELS_A_STEP = 4  # A slide is followed in steps, so that a quick one leaves no square out.


class TouchInput(SecondInput):
    def __init__(self, device: Device, touch: Touch) -> None:
        """Makes the app, on a screen that can measure where its views draw."""
        self.measuring = MeasuringScreen(device.screen)
        self.app = App(Device(self.measuring, device.buttons, device.storage, device.power))
        self._device, self._ui, self._flows = device, self.app.context.ui, self.app.flows
        self.bars = TouchBars(self._ui)
        self.app.add_input(self, self.bars)
        self._touch, self._numbers = touch, NumberPad()
        self.drag: Drag | None = None
        self._at = self._bound_for = 0, 0
        self._last_tap: tuple[View | None, int, int, int] = None, 0, 0, 0

    def targets(self) -> list[Target]:
        view = self._flows.view
        if view.is_full_screen:
            return [Target((0, 0, WIDTH, HEIGHT), "Back", key=B)]
        rows = self._numbers.rows(view) if isinstance(view, Form) else []
        return find_targets(view, self.measuring) + rows + self.bars.targets()

    def take_an_event(self) -> bool:
        if self._at != self._bound_for:
            self._slide()
            return True
        event = self._touch.poll()
        if event is None:
            return False
        kind, x, y, character = event
        if self._device.buttons.flipped:
            x, y = WIDTH - 1 - x, HEIGHT - 1 - y
        if kind == TYPE:
            self._type(character)
        elif kind == LAND:
            self._land(x, y)
        elif kind == LIFT:
            self._lift()
        elif self.drag:
            self._bound_for = x, y
        return True

    def lets_through(self, key: int) -> bool:
        if key < A:
            self._ui.by_touch = False
        return self._may_press(key)

    def _may_press(self, key: int) -> bool:
        """Any key ends a number that is being typed, but A must not enter one that was refused."""
        return self._finish_a_number() or key != A

    def _send(self, key: int) -> None:
        if self._may_press(key):
            self.app.press(key)

    def _finish_a_number(self) -> bool:
        view = self._flows.view
        return not isinstance(view, Form) or self._numbers.finish(view)

    def _type(self, character: str) -> None:
        view, ui = self._flows.view, self._ui
        ui.drop_toast()
        ui.undo_again = None
        if isinstance(view, Keyboard):
            type_on(view, character)
        elif isinstance(view, Form) and character == ENTER:
            self._send(A)
        elif isinstance(view, Form):
            self._numbers.type(view, character)

    def _land(self, x: int, y: int) -> None:
        """A touch on a toast that hides part of the view only takes it away."""
        ui = self._ui
        self._at = self._bound_for = x, y
        self.drag = Drag(self._flows.view, self.targets(), x, y)
        if ui.toast_covers_body and self.bars.is_on_the_toast(y):
            self.drag = None
            ui.drop_toast()

    def _slide(self) -> None:
        (x, y), (to_x, to_y), drag = self._at, self._bound_for, self.drag
        steps = max(abs(to_x - x), abs(to_y - y)) // _PIXELS_A_STEP + 1
        self._at = x + (to_x - x) // steps, y + (to_y - y) // steps
        if drag and drag.view is self._flows.view:
            key, ui = drag.to(*self._at), self._ui
            if not drag.is_a_tap:
                ui.drop_toast()
                ui.undo_again = None
            if key != NONE:
                self._send(key)

    def _lift(self) -> None:
        drag, self.drag, ui = self.drag, None, self._ui
        if drag and drag.is_a_tap and drag.view is self._flows.view:
            target = nearest(self.targets(), *drag.start)
            is_doubled = self._is_a_double_tap(*drag.start)
            if target and is_doubled and (target.is_irreversible or target.missed_by(*drag.start)):
                return
            ui.by_touch = True
            ui.drop_toast()
            if target:
                self._tap(target)

    def _is_a_double_tap(self, x: int, y: int) -> bool:
        """Tells whether a tap comes at once where the last one did, which changed the view."""
        (before, last_x, last_y, then), now = self._last_tap, self._device.power.ticks()
        self._last_tap = self._flows.view, x, y, now
        is_in_place = max(abs(x - last_x), abs(y - last_y)) <= NEAR
        is_at_once = 0 < elapsed(now, then) < _A_DOUBLE_TAP_MS  # A stopped clock tells nothing.
        return is_in_place and is_at_once and before is not self._flows.view

    def _tap(self, target: Target) -> None:
        view = self._flows.view
        if target.spot is not None or target.action:
            self._ui.undo_again = None
        if target.spot is not None:
            (paint if view.tap == PAINTS else point_at)(view, target.spot)
        if target.action and self._finish_a_number():
            target.action()
        if target.key != NONE:
            self._send(target.key)

"""The main loop: a key goes to the view that is showing, the change is drawn, then it is saved."""

from firmware.context import Context, GoHome
from firmware.navigation import from_power_on
from firmware.ui.bars import Bars
from firmware.ui.flows import Flows
from hal.buttons import NONE, B, X
from hal.device import Device


class App:
    def __init__(self, device: Device) -> None:
        self.context = Context(device)
        self._chrome = Bars(self.context.ui)
        self.flows = Flows(self.context.ui, from_power_on(self.context))
        self._may_be_untidy = True

    def tick(self) -> bool:
        """One turn of the loop. False where there was nothing to do."""
        try:
            if not self._work():
                may_be_untidy, self._may_be_untidy = self._may_be_untidy, False
                self._may_be_untidy = may_be_untidy and self._tidy_storage()
                return self._may_be_untidy
            self._may_be_untidy = True
            self._draw()
        except Exception as error:  # not KeyboardInterrupt, which must reach the REPL
            self.flows.throw(error)
            self._draw()
        return True

    def go_home(self, to_continue: str = "") -> None:
        self.flows.throw(GoHome(to_continue))

    def _tidy_storage(self) -> bool:
        """One step of what can wait until no key does."""
        store, ui = self.context.store, self.context.ui
        if not store.may_have_room:
            return store.sweep() or store.storage.reserve.grow()
        was_behind = store.is_behind()
        store.catch_up()
        if was_behind and not store.is_behind():
            ui.toast("Everything is saved now")
            ui.redraw()
        return True

    def _work(self) -> bool:
        context = self.context
        if context.ui.is_stale:
            return True
        if self.flows.view.busy:
            self.flows.view.work()
        elif context.session and context.session.save_due:
            if not context.session.save():
                context.storage_failed("not saved")
        elif not self._take_a_key():
            if not self.flows.view.thinks:
                return False
            self.flows.view.work()
        self.flows.go_on()
        return True

    def _take_a_key(self) -> bool:
        device, screen_saver, ui = self.context.device, self.context.screen_saver, self.context.ui
        now = device.power.ticks()
        key = device.buttons.poll(now)
        if key == NONE:
            screen_saver.wait(now)
        elif not screen_saver.wakes(now):
            ui.drop_toast()
            if screen_saver.battery_warning_due(now):
                ui.toast("The battery is low", True)
            self._press(key)
        return key != NONE

    def _press(self, key: int) -> None:
        ui = self.context.ui
        again, ui.again = ui.again, None
        if again and key == X:
            ui.open(again)
        elif not (again and key == B):
            self.flows.view.press(key)

    def _draw(self) -> None:
        settings = self.context.store.settings
        self._chrome.draw_body(self.flows.view)
        if settings.trouble:
            self.context.ui.toast(settings.trouble, True)
            settings.trouble = ""
        self._chrome.draw_bars(self.flows.view)
        self.context.device.screen.show()

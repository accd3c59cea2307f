"""The main loop: a key goes to the view that is showing, the change is drawn, then it is saved."""

from firmware.context import Context
from firmware.destinations import Destination, Redirect
from firmware.navigation import from_power_on
from firmware.ui.bars import Bars
from firmware.ui.flows import Flows
from hal.buttons import NONE, B, X
from hal.device import Device


class SecondInput:
    """An input beside the buttons, such as touch. This base class stands for having none."""

    def take_an_event(self) -> bool:
        """Acts on one event, whenever no key waits. Returns False where there was none."""
        return False

    def lets_through(self, key: int) -> bool:
        """Sees each of the buttons' keys first. Returns False to keep it from the view."""
        return True


class App:
    def __init__(self, device: Device) -> None:
        self.context = Context(device)
        self._bars = Bars(self.context.ui)
        self._second_input = SecondInput()
        self.flows = Flows(self.context.ui, from_power_on(self.context))
        self._may_be_untidy = True

    def add_input(self, second_input: SecondInput, bars: Bars) -> None:
        """Adds a second kind of input before the first tick, with bars that suit it."""
        self._second_input, self._bars = second_input, bars

    def tick(self) -> bool:
        """Runs one turn of the loop. Returns False if there was nothing to do."""
        try:
            if not self._work():
                may_be_untidy, self._may_be_untidy = self._may_be_untidy, False
                self._may_be_untidy = may_be_untidy and self._tidy_storage()
                return self._may_be_untidy or self.context.idle_job.take_a_step()
            self._may_be_untidy = True
            self.context.idle_job.start_over()
            self._draw()
        except Exception as error:  # KeyboardInterrupt is not caught, since it must reach the REPL.
            self.flows.throw(error)
            self._draw()
        return True

    def redirect(self, destination: Destination) -> None:
        self.flows.throw(Redirect(destination))

    def _tidy_storage(self) -> bool:
        """Does one step of the storage work that waits until no key does."""
        store, ui = self.context.store, self.context.ui
        if not store.may_have_room:
            return store.sweep() or store.storage.reserve.grow()
        was_behind = store.is_behind() or store.unfiled()
        store.catch_up()
        if was_behind and not (store.is_behind() or store.unfiled()):
            ui.toast("Everything is saved now")
            ui.redraw()
        return True

    def _work(self) -> bool:
        context = self.context
        if context.timer:
            context.timer.tick()
        if context.ui.is_stale:
            return True
        if self.flows.view.busy:
            self.flows.view.work()
        elif context.session and context.session.save_due:
            if not context.session.save():
                context.storage_failed("not saved")
        elif context.store.settings.due:
            context.store.settings.save_what_is_due()
        elif not (self._take_a_key() or self._second_input.take_an_event()):
            if not self.flows.view.works_when_idle:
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
            if self._second_input.lets_through(key):
                self.press(key)
        return key != NONE

    def press(self, key: int) -> None:
        """Hands a key to the view, unless it answers the offer to undo again."""
        ui = self.context.ui
        again, ui.undo_again = ui.undo_again, None
        if again and key == X:
            ui.open(again)
        elif not (again and key == B):
            self.flows.view.press(key)

    def _draw(self) -> None:
        settings = self.context.store.settings
        self._bars.draw_body(self.flows.view)
        if settings.trouble:
            self.context.ui.toast(settings.trouble, True)
            settings.trouble = ""
        self._bars.draw_bars(self.flows.view)
        self.context.device.screen.show()

"""The main loop: a key goes to the view on top, the change is drawn, and then it is saved."""

import gc

from firmware import heap, modules
from firmware.idle import Idle
from firmware.saves.store import Store
from firmware.ui.chrome import Chrome
from firmware.ui.view import View
from hal.buttons import NONE, A
from hal.device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.table.session import Session

DEVICE_DEFAULTS = {"brightness": 80, "flipped": False, "debounce": 20}
_MOVES_A_COLLECTION = 8


class App:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.screen = device.screen
        self.store = Store(device.storage)
        self.idle = Idle(device)
        self.chrome = Chrome(self)
        self.session: Session | None = None
        self.views: list[View] = []
        self.names: list[str] = []  # of the players now shown, by seat
        self.colours: list[int] = []
        self.is_cramped = heap.IS_SMALL  # then covered views give way to new ones
        self.loaded_game = ""  # whose code has been in memory since power-on
        self._then: Callable[[App], Any] | None = None
        self._stale = True
        self._surface: object = None
        self._pinned: list[str] = []  # the modules of the app itself, and of the open game
        self._tidied: list[int] = []  # what was in memory after the last unloading
        self._moves = 0  # presses since the last collection, where a button counts as many

    def tick(self) -> bool:
        """One turn of the loop. False where there was nothing to do."""
        try:
            worked = self._tick()
            if worked and self.is_cramped and self._moves >= _MOVES_A_COLLECTION:
                if self.session or not (
                    self.views and self.views[-1].busy
                ):  # not while a game is being loaded
                    self.unload()
                gc.collect()  # from here: deeper down, the stack has stale pointers to old views
            return worked
        except Exception as error:  # not KeyboardInterrupt, which must reach the REPL
            self._recover(error)
            return True

    def _tick(self) -> bool:
        if not self.views:
            self._come_home()
        elif self._moves >= _MOVES_A_COLLECTION and not self.views[-1].unseen:
            self._collect()
        elif (
            self.session and self.session.save_due and (self.is_cramped or not self.views[-1].busy)
        ):
            self.session.save()
            if self._in_memory() != self._tidied:
                self._moves = _MOVES_A_COLLECTION
        elif self.views[-1].busy:
            self._moves += _MOVES_A_COLLECTION if self.is_cramped else 2
            self.views[-1].work()
        elif not self._take_a_key():
            return self.store.sweep()
        self._render()
        return True

    def _take_a_key(self) -> bool:
        now = self.device.power.ticks()
        key = self.device.buttons.poll(now)
        if key == NONE:
            self.idle.wait(now)
        elif not self.idle.wakes(now):
            if self.chrome.drop_toast():
                self.redraw_all()
            if self.idle.battery_warning_due(now):
                self.toast("The battery is low", True)
            self._moves += 1 if key < A else _MOVES_A_COLLECTION
            self.views[-1].press(key)
        return key != NONE

    def _collect(self) -> None:
        """While the player reads the screen, so that no press has to wait for it."""
        self._moves = 0
        if self.session:
            self.session.catch_up()
        view = self.views[-1]
        if self._in_memory() != self._tidied and not view.busy:
            menu = self.session.menu_modules() if self.session and not view.bare else ()
            self.unload(() if self.is_cramped else view.ahead + menu)
            self._tidied = self._in_memory()
        heap.collect()
        heap.plug_gaps()

    def unload(self, ahead: tuple[str, ...] = ()) -> None:
        """Free the code that no open view needs, and load what is about to be needed."""
        if not any(view.surface is self._surface for view in self.views):
            self._surface = None
        self._pinned = self._pinned or modules.needed_by([App], [])
        code = [type(view) for view in self.views] + [modules.load(name) for name in ahead]
        modules.forget_all_but(modules.needed_by(code, self._pinned))

    def _in_memory(self) -> list[int]:
        return [modules.count()] + [id(type(view)) for view in self.views]

    def surface(self, kind: type) -> "Any":
        """The surface of this kind that an open view has, or None."""
        for view in self.views:
            if type(view.surface) is kind:
                return view.surface
        return None

    def _render(self) -> None:
        if not self.views or self.views[-1].unseen:
            return
        view = self.views[-1]
        if self._stale:
            self._stale = False
            if view.surface is None or view.surface is not self._surface:
                self.chrome.clear(view)
            self._surface = view.surface
            view.draw()
        if self.store.settings.trouble:
            self.toast(self.store.settings.trouble, True)
            self.store.settings.trouble = ""
        self.chrome.draw(view)
        self.screen.show()

    def _recover(self, error: Exception) -> None:
        """Keep the game, and say what happened. Power-on never resumes, so this cannot loop."""
        journal = None
        if self.session:
            journal = self.session.journal
            try:
                self.session.save()
            except Exception:
                pass  # its journal still holds every earlier entry
        self.leave_game()
        self.unload()
        heap.collect()
        from firmware.shell.crash import Crash

        self.show(Crash(self, error, journal))
        self.redraw_all()
        self._render()

    def setting(self, key: str) -> int:
        return self.store.settings.get("device", key, DEVICE_DEFAULTS[key])

    def apply_settings(self) -> None:
        self.idle.brightness = self.setting("brightness")
        self.screen.set_brightness(self.idle.brightness)
        self.device.buttons.set_debounce(self.setting("debounce"))
        if self.setting("flipped") != self.device.buttons.flipped:
            self.device.buttons.flipped = bool(self.setting("flipped"))
            self.device.buttons.stop_repeating()
            self.screen.set_flipped(self.device.buttons.flipped)
            self.chrome.forget()
            self.redraw_all()

    def show(self, view: View) -> None:
        """Make a view the only one."""
        self.views = [view]
        self._stale, self._moves = True, _MOVES_A_COLLECTION

    def push(self, view: View) -> None:
        self.views.append(view)
        self._stale = True

    def pop(self) -> None:
        if len(self.views) > 1:
            self.views.pop()
            self._stale = True

    def swap(self, view: View) -> None:
        self.views[-1] = view
        self._stale = True

    def redraw(self) -> None:
        self._stale = True

    def redraw_all(self) -> None:
        self._stale, self._surface = True, None

    def toast(self, text: str, warning: bool = False) -> None:
        self.chrome.toast(text, warning)

    def enter_game(self, session: "Session") -> None:
        self.session = session
        self._pinned = modules.needed_by([App, type(session), type(session.game), session.flow], [])
        self.is_cramped = heap.is_short()
        heap.plug_gaps()

    def leave_game(self) -> None:
        self.session, self.views, self._pinned = None, [], []
        self.store.settings.forget()

    def go_home(self, then: "Callable[[App], Any] | None" = None) -> None:
        """On the next turn, once the game has left memory. `then` may go on from there."""
        self.leave_game()
        self._then, self._moves = then, _MOVES_A_COLLECTION

    def _come_home(self) -> None:
        from firmware.shell.home import Home

        then, self._then = self._then, None
        self.apply_settings()
        self.show(Home(self))
        if self.store.settings.get("device", "opening", None):
            then = modules.load("table.opening").after_restart
        if then:
            then(self)

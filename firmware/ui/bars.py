"""Draws a view and, where they change, its title bar, status line or toast, and hints."""

from firmware.ui import draw
from firmware.ui.ui import Ui
from firmware.ui.view import BOTTOM, STATUS_WIDTH, TOP, View
from hal.palette import CREAM, MIST, MOSS, NIGHT, PINE, RED, SAGE, YELLOW
from hal.screen import HEIGHT, WIDTH

HINTS_TOP = 219
_LINE = 20


class Bars:
    """A second kind of input may override the public methods, to draw what it needs."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.screen = ui.screen
        self._forget()

    def _forget(self) -> None:
        self._title: str | None = None
        self._corner, self._seat = "", -1
        self._icon: draw.Picture = ()
        self._status: str | None = None
        self._status_end = WIDTH
        self._hints: tuple[str, ...] = ()
        self._has_menu = False

    def draw_body(self, view: View) -> None:
        ui = self.ui
        if not ui.is_stale:
            return
        if view.surface is None or view.surface is not ui.on_screen:
            self._clear(view)
        ui.is_stale, ui.on_screen = False, view.surface
        view.draw()

    def _clear(self, view: View) -> None:
        if view.surface:
            view.surface.forget()
        if view.is_full_screen:
            self.ui.bars_are_stale = True
            self.screen.fill(0, 0, WIDTH, HEIGHT, NIGHT)
        else:
            self.screen.fill(0, TOP, WIDTH, BOTTOM - TOP, NIGHT)
            self.ui.toast_is_due, self.ui.toast_covers_body = bool(self.ui.toast_text), False

    def draw_bars(self, view: View) -> None:
        ui = self.ui
        if view.is_full_screen:
            return
        if ui.bars_are_stale:
            ui.bars_are_stale = False
            self._forget()
        is_the_same = view.title == self._title and view.corner == self._corner
        if not (is_the_same and view.seat == self._seat and view.icon is self._icon):
            self._draw_title(view)
        if not ui.toast_text:
            self.draw_status(view.status())
        elif ui.toast_is_due:
            self._draw_toast()
        has_menu = ui.menu is not None and not view.busy
        hints = (view.hints[0], "Stop", "Undo") if ui.undo_again and has_menu else view.hints
        if hints != self._hints or has_menu != self._has_menu:
            self._hints, self._has_menu = hints, has_menu
            self.draw_hints(hints + ("Menu",) if has_menu else hints)

    def _draw_title(self, view: View) -> None:
        self._title, self._corner, self._seat = view.title, view.corner, view.seat
        self.screen.fill(0, 0, WIDTH, TOP, PINE)
        self._icon, left = view.icon, 26 if view.icon or view.seat >= 0 else 6
        if view.seat >= 0:
            self.ui.chip(view.seat, 3, 1)
        else:
            draw.picture(self.screen, view.icon, 3, 1)
        end = draw.right(self.screen, view.corner, 234, 1, SAGE) - 6 if view.corner else 234
        self.screen.text(self.ui.fit(view.title, end - left), left, 1, CREAM)

    def draw_status(self, status: str) -> None:
        if status != self._status:
            self._status = status
            self.screen.fill(0, BOTTOM, self._status_end, HINTS_TOP - BOTTOM, NIGHT)
            self._status_end = (
                self.screen.text(self.ui.fit(status, STATUS_WIDTH), 6, BOTTOM, MIST) + 2
            )

    def _draw_toast(self) -> None:
        ui = self.ui
        lines = draw.wrap(ui.toast_text, 230)[:3]
        top = self.toast_top = BOTTOM - _LINE * (len(lines) - 1)
        self.screen.fill(0, top, WIDTH, HINTS_TOP - top, RED if ui.toast_warns else YELLOW)
        for index, line in enumerate(lines):
            self.screen.text(line, 6, top + _LINE * index, CREAM if ui.toast_warns else PINE)
        ui.toast_covers_body, ui.toast_is_due = len(lines) > 1, False
        self.forget_status()

    def forget_status(self) -> None:
        """Notes that something else has been drawn over the status line."""
        self._status, self._status_end = None, WIDTH

    def draw_hints(self, hints: tuple[str, ...]) -> None:
        self.screen.fill(0, HINTS_TOP, WIDTH, HEIGHT - HINTS_TOP, PINE)
        x = 2
        for letter, hint in zip("ABXY", hints):
            if hint:
                x = self.draw_hint(letter, hint, x)

    def draw_hint(self, letter: str, hint: str, x: int) -> int:
        self.screen.fill(x, HINTS_TOP + 2, 13, 17, MOSS)
        self.screen.text(letter, x + 2, HINTS_TOP + 1, YELLOW)
        return self.screen.text(hint, x + 15, HINTS_TOP + 1, MIST) + 5

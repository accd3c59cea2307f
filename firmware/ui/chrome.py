"""The title bar, status line, toast and button hints. Each is drawn only when it changes."""

from firmware.ui import paint
from firmware.ui.view import BOTTOM, TOP, View
from hal.font import BODY
from hal.palette import CREAM, MIST, MOSS, NIGHT, PINE, RED, SAGE, YELLOW
from hal.screen import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_HINTS_TOP = 219
_LINE = 20


class Chrome:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._screen = app.screen
        self._toast = ""
        self._warning = self._covers_body = self.toast_due = False
        self.forget()

    def forget(self) -> None:
        self._title: str | None = None
        self._corner, self._seat = "", -1
        self._status: str | None = None
        self._status_end = WIDTH
        self._hints: tuple[str, ...] = ()
        self._in_game = False

    def toast(self, text: str, warning: bool) -> None:
        """Shown in place of the status line, until the next key."""
        self._toast, self._warning, self.toast_due = paint.sentence(text), warning, True

    def drop_toast(self) -> bool:
        """True where it covered part of the body."""
        covered, self._covers_body, self._toast = self._covers_body, False, ""
        return covered

    def clear(self, view: View) -> None:
        if view.surface:
            view.surface.forget()
        if view.bare:
            self.forget()
            self._screen.fill(0, 0, WIDTH, HEIGHT, NIGHT)
        else:
            self._screen.fill(0, TOP, WIDTH, BOTTOM - TOP, NIGHT)
            self.toast_due = bool(self._toast)

    def draw(self, view: View) -> None:
        if view.bare:
            return
        if view.title != self._title or view.corner != self._corner or view.seat != self._seat:
            self._draw_title(view)
        if not self._toast:
            self._draw_status(view.status())
        elif self.toast_due:
            self._draw_toast()
        in_game = self._app.session is not None and not view.busy
        if view.hints != self._hints or in_game != self._in_game:
            self._hints, self._in_game = view.hints, in_game
            self._draw_hints(view.hints + ("Menu",) if in_game else view.hints)

    def _draw_title(self, view: View) -> None:
        self._title, self._corner, self._seat = view.title, view.corner, view.seat
        self._screen.fill(0, 0, WIDTH, TOP, PINE)
        left = 6
        if view.seat >= 0:
            paint.chip(self._app, view.seat, 3, 1)
            left = 26
        end = paint.right(self._screen, view.corner, 234, 1, SAGE) - 6 if view.corner else 234
        self._screen.text(BODY.fit(view.title, end - left), left, 1, CREAM)

    def _draw_status(self, status: str) -> None:
        if status != self._status:
            self._status = status
            self._screen.fill(0, BOTTOM, self._status_end, _HINTS_TOP - BOTTOM, NIGHT)
            self._status_end = self._screen.text(BODY.fit(status, 232), 6, BOTTOM, MIST) + 2

    def _draw_toast(self) -> None:
        lines = paint.wrap(self._toast, 230)[:3]
        top = BOTTOM - _LINE * (len(lines) - 1)
        self._screen.fill(0, top, WIDTH, _HINTS_TOP - top, RED if self._warning else YELLOW)
        for index, line in enumerate(lines):
            self._screen.text(line, 6, top + _LINE * index, CREAM if self._warning else PINE)
        self._covers_body, self.toast_due = self._covers_body or len(lines) > 1, False
        self._status, self._status_end = None, WIDTH

    def _draw_hints(self, hints: tuple[str, ...]) -> None:
        self._screen.fill(0, _HINTS_TOP, WIDTH, HEIGHT - _HINTS_TOP, PINE)
        x = 2
        for letter, hint in zip("ABXY", hints):
            if hint:
                self._screen.fill(x, _HINTS_TOP + 2, 13, 17, MOSS)
                self._screen.text(letter, x + 2, _HINTS_TOP + 1, YELLOW)
                x = self._screen.text(hint, x + 15, _HINTS_TOP + 1, MIST) + 5

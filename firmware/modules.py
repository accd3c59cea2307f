"""Keeps in memory only the code that is in use: one game, and of that only the open screens.

A forgotten module lives on while an object from it does, and loads again when it is imported.
"""

import sys

from firmware import heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.app import App

MUCH = 8  # garbage is counted in cursor moves, and this much is collected
_ON_A_BOARD = sys.implementation.name != "cpython"
_FORGETTABLE = ("core.", "firmware.", "hal.boards", "hal.fonts", "hal.rp2")


def load(name: str) -> "Any":
    """A module of this package, such as "bosk.flow"."""
    return __import__("firmware." + name, None, None, ("_",))


def _home(thing: "Any") -> str:
    """The module that a module, class or function belongs to, or else nothing."""
    if type(thing) is type(sys):
        return thing.__name__
    if type(thing) is type:
        return getattr(thing, "__module__", "")
    if type(thing) is type(_home) and hasattr(thing, "__globals__"):
        return thing.__globals__["__name__"]
    return ""


def _needed_by(things: "list[Any]", known: list[str]) -> list[str]:
    """`known`, and the modules of these things with their packages and all that they import."""
    needed, names = list(known), [_home(thing) for thing in things]
    while names and _ON_A_BOARD:
        name = names.pop()
        if name not in needed and name in sys.modules and _is_forgettable(name):
            needed.append(name)
            names.append(name.rpartition(".")[0])
            values = sys.modules[name].__dict__
            if "__path__" not in values:
                names += [_home(value) for value in values.values() if type(value) is not int]
    return needed


def _is_forgettable(name: str) -> bool:
    for prefix in _FORGETTABLE:  # CircuitPython's startswith takes no tuple
        if name.startswith(prefix):
            return _ON_A_BOARD
    return False


def _forget_all_but(needed: list[str]) -> None:
    for name in [name for name in sys.modules if name not in needed and _is_forgettable(name)]:
        module = sys.modules.pop(name)
        package, _, leaf = name.rpartition(".")
        if getattr(sys.modules.get(package), leaf, None) is module:
            delattr(sys.modules[package], leaf)


class Memory:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.is_cramped = heap.IS_SMALL  # then covered views give way, and nothing is loaded ahead
        self.loaded_game = ""  # whose names have been in memory since power-on
        self._pinned: list[str] = []  # the modules of the app itself, and of the open game
        self._tidied: list[int] = []  # what was in memory after the last tidying
        self._garbage = 0

    def pin(self, game_code: "list[Any]") -> None:
        self._pinned = _needed_by([type(self._app)] + game_code, []) if game_code else []
        if game_code:
            self.is_cramped = heap.is_short()
            heap.plug_gaps()

    def note_garbage(self, amount: int) -> None:
        self._garbage += amount

    def note_loading(self) -> None:
        if self._contents() != self._tidied:
            self._garbage = MUCH

    def is_due(self) -> bool:
        return self._garbage >= MUCH

    def tidy(self) -> None:
        """While the player reads the screen, so that no press has to wait for it."""
        session, self._garbage = self._app.session, 0
        if session:
            session.catch_up()
        view = self._app.views[-1]
        if self._contents() != self._tidied and not view.busy:
            menu = session.menu_modules() if session and not view.bare else ()
            self.unload(() if self.is_cramped else view.ahead + menu)
            self._tidied = self._contents()
        heap.collect()
        heap.plug_gaps()

    def unload(self, ahead: tuple[str, ...] = (), even_if_busy: bool = False) -> None:
        """Free the code that no open view needs, and load what is about to be needed."""
        app = self._app
        if not app.session and app.views and app.views[-1].busy and not even_if_busy:
            return  # a game is being loaded, and is not pinned yet
        if not any(view.surface is app.drawn_on for view in app.views):
            app.drawn_on = None
        self._pinned = self._pinned or _needed_by([type(app)], [])
        code = [type(view) for view in app.views] + [load(name) for name in ahead]
        _forget_all_but(_needed_by(code, self._pinned))

    def _contents(self) -> list[int]:
        return [len(sys.modules)] + [id(type(view)) for view in self._app.views]

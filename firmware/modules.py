"""Keeps in memory only the code that is in use: one game, and of that only the open screens.

A forgotten module lives on while an object from it does, and loads again when it is imported.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ON_A_BOARD = sys.implementation.name != "cpython"
_FORGETTABLE = ("core.", "firmware.", "hal.boards", "hal.fonts", "hal.rp2")


def load(name: str) -> "Any":
    """A module of this package, such as "bosk.flow"."""
    return __import__("firmware." + name, None, None, ("_",))


def count() -> int:
    return len(sys.modules)


def _home(thing: "Any") -> str:
    """The module that a module, class or function belongs to, or else nothing."""
    if type(thing) is type(sys):
        return thing.__name__
    if type(thing) is type:
        return getattr(thing, "__module__", "")
    if type(thing) is type(_home) and hasattr(thing, "__globals__"):
        return thing.__globals__["__name__"]
    return ""


def needed_by(things: "list[Any]", known: list[str]) -> list[str]:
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


def forget_all_but(needed: list[str]) -> None:
    for name in [name for name in sys.modules if name not in needed and _is_forgettable(name)]:
        module = sys.modules.pop(name)
        package, _, leaf = name.rpartition(".")
        if getattr(sys.modules.get(package), leaf, None) is module:
            delattr(sys.modules[package], leaf)

"""Memory's one rule: an area's code is imported on entering it, and forgotten on leaving."""

import sys
from typing import Any

_outside: set[str] = set()  # the modules that were there before the innermost area


def load(module: str) -> Any:
    """For a module whose name comes from the list of games, or that inner areas are to share."""
    return __import__(module, None, None, ("_",))


class Area:
    """Whatever is imported within `with Area():` is forgotten at its end.

    A forgotten module lives on while an object from it does, and loads again when it is imported.
    """

    def __enter__(self) -> None:
        self._found = [name for name in sys.modules if name not in _outside]
        _outside.update(self._found)

    def __exit__(self, *error: object) -> None:
        added = [name for name in sys.modules if name not in _outside]
        _outside.difference_update(self._found)
        if sys.implementation.name == "cpython":
            return  # it has memory to spare, and its callers hold on to our classes
        for name in added:
            if name.startswith("firmware.") or name.startswith("core.") or name.startswith("hal."):
                package, _, leaf = name.rpartition(".")
                module, above = sys.modules.pop(name), sys.modules.get(package)
                if getattr(above, leaf, None) is module:
                    delattr(above, leaf)

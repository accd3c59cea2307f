"""Memory's one rule: an area's code is imported on entering it, and forgotten on leaving."""

import sys
from typing import Any

_OURS = ("core", "firmware", "hal")


def load(module: str) -> Any:
    """For a module whose name comes from the list of games, or that inner areas are to share."""
    return __import__(module, None, None, ("_",))


class Area:
    """Whatever is imported within `with Area():` is forgotten at its end.

    A forgotten module lives on while an object from it does, and loads again when it is imported.
    """

    def __enter__(self) -> None:
        self._outside = set(sys.modules)

    def __exit__(self, *error: object) -> None:
        if sys.implementation.name == "cpython":
            return  # it has memory to spare, and its callers hold on to our classes
        added = [name for name in sys.modules if name not in self._outside]
        for name in [name for name in added if name.partition(".")[0] in _OURS]:
            module = sys.modules.pop(name)
            package, _, leaf = name.rpartition(".")
            if getattr(sys.modules.get(package), leaf, None) is module:
                delattr(sys.modules[package], leaf)

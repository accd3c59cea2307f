"""Saves memory by importing an area's code on entering it, and forgetting it on leaving."""

import gc
import sys
from typing import Any

_OUR_PACKAGES = ("core", "firmware", "hal")
# CPython has memory to spare, and its callers hold on to our classes.
_IS_SHORT_OF_MEMORY = sys.implementation.name != "cpython"


def load(module: str) -> Any:
    """Imports a module whose name comes from the list of games."""
    return __import__(module, None, None, ("_",))


class Area:
    """Whatever is imported within `with Area():` is forgotten at its end.

    A forgotten module lives on while an object from it does, and loads again when it is imported.
    """

    def __enter__(self) -> None:
        if _IS_SHORT_OF_MEMORY:
            gc.collect()  # Code that loads among garbage cuts the free memory into small pieces.
        self._before = sys.modules.copy()

    def __exit__(self, *error: object) -> None:
        if not _IS_SHORT_OF_MEMORY:
            return
        for name in [name for name in sys.modules if name not in self._before]:
            if name.partition(".")[0] in _OUR_PACKAGES:
                _forget(name)


def _forget(name: str) -> None:
    package, _, leaf = name.rpartition(".")
    module, parent = sys.modules.pop(name), sys.modules.get(package)
    if getattr(parent, leaf, None) is module:
        delattr(parent, leaf)

"""Keeps one game in memory at a time, by forgetting the modules that are not needed now."""

import gc
import sys

_OURS = ("core.", "firmware.", "hal.fonts.")


def loaded() -> list[str]:
    return list(sys.modules)


def forget_all_but(kept: list[str]) -> None:
    """A forgotten module lives on while an object from it does, and loads again when imported."""
    for name in loaded():
        if name not in kept and any(name.startswith(prefix) for prefix in _OURS):
            module = sys.modules.pop(name)
            package, _, leaf = name.rpartition(".")
            if getattr(sys.modules.get(package), leaf, None) is module:
                delattr(sys.modules[package], leaf)


def collect() -> None:
    if sys.implementation.name != "cpython":
        gc.collect()

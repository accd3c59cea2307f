"""A game's state in a form that can be compared, on CPython and across a restart of the rig."""

from typing import Any


def state_of(thing: Any) -> Any:
    """Returns all that a game holds as plain values, except for its private caches."""
    if isinstance(thing, (list, tuple, bytes, bytearray)):
        return [state_of(each) for each in thing]
    if hasattr(thing, "__dict__"):
        return {name: state_of(value) for name, value in thing.__dict__.items() if name[0] != "_"}
    return thing

"""A stand-in for the Pythons that have no `abc`. The type checker finds a missing method."""


def abstractmethod(method: object) -> object:
    return method

"""For the Pythons that have no `abc`. It is the type checker that finds a missing method."""


def abstractmethod(method: object) -> object:
    return method

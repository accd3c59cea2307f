"""The Python files that the WebAssembly build runs."""

from tools.devices import contents


def firmware() -> dict[str, str]:
    return {path: code.decode() for path, code in contents.sources(contents.Kind.PAGE).items()}

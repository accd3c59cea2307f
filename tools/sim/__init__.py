"""The simulator: the unchanged firmware on the WebAssembly build of MicroPython."""

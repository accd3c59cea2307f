"""Starts the app, in place of any main.py in storage. The build puts in the board's name."""

import sys


def start() -> None:
    frame = bytearray(240 * 240 // 2)  # first, while memory is still in one piece
    import hal.device  # noqa: F401 (the app needs it too, so it stays)
    from firmware.areas import Area

    with Area():  # what only sets the board up is then forgotten
        from hal.boards.pico_lcd13 import device

        wired = device(frame)
    del device
    from firmware.main import run  # only now, while the panel wakes

    run(wired)


# Storage may hold an earlier install's files, or its owner's. Only the REPL imports those.
sys.path[:] = [".frozen"]
try:
    start()
finally:
    sys.path[:] = [".frozen", "", "/lib"]

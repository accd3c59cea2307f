"""Starts the app, in place of any main.py in storage. The build puts in the board's name."""

import sys

# Storage may hold an earlier install's files, or its owner's. Only the REPL imports those.
sys.path[:] = [".frozen"]
try:
    frame = bytearray(240 * 240 // 2)  # This comes first, while memory is still in one piece.
    from hal.boards.pico_lcd13 import device

    wired = device(frame)
    from firmware.main import run  # The app loads only now, while the panel wakes.

    run(wired)
finally:
    sys.path[:] = [".frozen", "", "/lib"]

"""The unix port's REPL at the end of a pseudo-terminal, with a folder for its flash."""

import os
import pty
import select
import subprocess
import threading
import tty
from contextlib import contextmanager

# The chip's name is a wire too.
_AS_A_BOARD = """
import sys
class implementation:
    name, version = sys.implementation.name, sys.implementation.version
    _mpy = sys.implementation._mpy
    _machine = %r
class board_sys:
    implementation, platform, stdout = implementation, "rp2", sys.stdout
sys.modules["sys"] = board_sys
"""


@contextmanager
def plugged_in(micropython, folder, cut_after=None, machine="Raspberry Pi Pico2 with RP2350"):
    """Yields the port. The cable is pulled once `cut_after` bytes have gone to the board."""
    (ours, port), (theirs, console) = pty.openpty(), pty.openpty()
    for end in (port, console):
        tty.setraw(end)
    board = subprocess.Popen(
        [micropython, "-i", "-c", _AS_A_BOARD % machine],
        cwd=folder,
        stdin=console,
        stdout=console,
        stderr=console,
    )
    unplugged = threading.Event()

    def carry():
        sent = 0
        while not unplugged.is_set() and not (cut_after and sent > cut_after):
            for end in select.select([ours, theirs], [], [], 0.02)[0]:
                data = os.read(end, 4096)
                sent += len(data) * (end == ours)
                os.write(theirs if end == ours else ours, data)
        os.close(ours)

    wire = threading.Thread(target=carry, daemon=True)
    wire.start()
    try:
        yield os.ttyname(port)
    finally:
        unplugged.set()
        wire.join()
        board.kill()
        board.wait()
        for end in (port, theirs, console):
            os.close(end)

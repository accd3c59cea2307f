"""In place of the port's own, which adds an assembler for PIO that we have no room for."""

from _rp2 import *  # noqa: F403

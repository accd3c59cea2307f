"""Time, rest, battery, chance and the console. This base has a stopped clock and no battery."""

import os
import sys


class Power:
    sleeps = False  # whether to dim and sleep when idle

    def ticks(self) -> int:
        """Milliseconds; compare them with hal.buttons.elapsed."""
        return 0

    def rest(self, deeply: bool) -> None:
        """Wait a moment for a button; `deeply` while the screen is asleep."""

    def tidy(self) -> None:
        """A press, or a slice of a long job, is done: a moment for what would slow the next one."""

    def restart(self) -> None:
        """Start again with empty memory, as at power-on."""

    def report(self, error: Exception) -> None:
        """Print a traceback, for whoever has a cable."""
        if hasattr(sys, "print_exception"):  # CPython's callers raise it themselves
            sys.print_exception(error)

    def battery(self) -> int | None:
        """Percent, where the board can measure it."""
        return None

    def date(self) -> str:
        """The local time as "2026-12-25 19:30:00-05:00", or "" where the time is not known."""
        return ""

    def random_below(self, limit: int) -> int:
        return int.from_bytes(os.urandom(3), "big") % limit


def lithium_percent(volts: float) -> int:
    return min(max(round((volts - 2.8) * 100 / (4.1 - 2.8)), 0), 100)

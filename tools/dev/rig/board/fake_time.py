"""Stands in for `time`: a clock that moves only when somebody sleeps."""

from typing import Callable

now = 0
on_sleep: Callable[[int], None] | None = None


def ticks_ms() -> int:
    return now & 0x3FFFFFFF


def sleep_ms(ms: int) -> None:
    global now
    now += ms
    if on_sleep:
        on_sleep(ms)

"""Spreads a long job over the computer's cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

WORTH_SPREADING = 500  # things; for fewer, starting the processes would take as long
_MOST_PROCESSES = 3  # each needs memory of its own
_A_BATCH = 50


def mapped(function: Callable[[T], R], things: Sequence[T]) -> Iterator[R]:
    """As `map`: in order, and the first error stops it. All must be fit to be pickled."""
    if len(things) < WORTH_SPREADING:
        yield from map(function, things)
        return
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    leave_ctrl_c_to_us = signal.SIGINT, signal.SIG_IGN
    with multiprocessing.Pool(processes, signal.signal, leave_ctrl_c_to_us) as pool:
        yield from pool.imap(function, things, _A_BATCH)

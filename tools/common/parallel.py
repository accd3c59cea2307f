"""Spreads a long job over the computer's cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

WORTH_SPREADING = 500  # With fewer things, starting the processes takes as long as the job.
_MOST_PROCESSES = 3  # Each process needs memory of its own.
_THINGS_A_BATCH = 50


def mapped(function: Callable[[T], R], things: Sequence[T]) -> Iterator[R]:
    """Works like `map`, in order and up to the first error. Everything must be picklable."""
    if len(things) < WORTH_SPREADING:
        yield from map(function, things)
        return
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    leave_ctrl_c_to_us = signal.SIGINT, signal.SIG_IGN
    with multiprocessing.Pool(processes, signal.signal, leave_ctrl_c_to_us) as pool:
        yield from pool.imap(function, things, _THINGS_A_BATCH)

"""Waiting for another process. No test measures time, so the limit only ends one that has hung."""

import time

HUNG_AFTER_S = 300


def wait_until(is_done):
    deadline = time.monotonic() + HUNG_AFTER_S
    while not is_done():
        assert time.monotonic() < deadline, "it has hung"
        time.sleep(0.01)

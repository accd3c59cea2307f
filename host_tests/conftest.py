import os

import pytest

from host_tests.handheld import WatchedHandheld
from tools.common import downloads
from tools.dev import page_driver


def _missing(what, how):
    message = f"{what} is missing: {how}"
    if os.environ.get("TALLYGROVE_NO_SKIPS"):
        pytest.fail(message)
    pytest.skip(message)


@pytest.fixture(scope="session")
def unix_port():
    return downloads.unix_port() or _missing(
        "MicroPython's unix port",
        "put `micropython` 1.25 or later on PATH (brew install micropython)",
    )


@pytest.fixture(scope="session")
def chromium():
    how = "apt install chromium, or set CHROMIUM to its path"
    return page_driver.chromium() or _missing("Chromium", how)


@pytest.fixture
def handheld():
    return WatchedHandheld()

import pytest

from tools.dev import page_driver


@pytest.fixture(scope="module")
def browser(chromium):
    with page_driver.launched(chromium) as running:
        yield running


@pytest.fixture
def host():
    with page_driver.hosted() as serving:
        yield serving

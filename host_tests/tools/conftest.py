import pytest

from tools.sim import driving


@pytest.fixture(scope="module")
def browser(chromium):
    with driving.launched(chromium) as running:
        yield running


@pytest.fixture
def host():
    with driving.hosted() as serving:
        yield serving

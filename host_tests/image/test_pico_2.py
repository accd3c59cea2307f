"""What only the RP2350's image meets. Its whole games are in test_games.py."""

from random import Random

import pytest

from host_tests.handheld import WatchedHandheld
from host_tests.image.playing import assert_no_fault, play_beside_the_simulator, simulate
from tools.dev.emulator import storage
from tools.dev.emulator.pico import Pico
from tools.dev.games import tour
from tools.dev.rig.panel import as_sent
from tools.devices.chips import RP2350

pytestmark = pytest.mark.image

BLANK = storage.blank(RP2350)
E10_PAGE = b"\xef" * 256
USED = Random(1).randbytes(900_000) + BLANK[900_000:-256] + E10_PAGE
A_TREE = WatchedHandheld().start("bosk").press("A").keys


def by_the_stock_micropython(files, size):
    """Its UF2 file leaves the erratum's page too."""
    return storage.flash_with(files, size)[:-256] + E10_PAGE


@pytest.mark.parametrize(
    ("flash", "size"),
    [
        pytest.param(BLANK, storage.PICO_2, id="blank"),
        pytest.param(USED, storage.PICO_2, id="used"),
        pytest.param(by_the_stock_micropython({}, storage.PICO_2), storage.PICO_2, id="stock"),
        pytest.param(by_the_stock_micropython({}, storage.PICO_2_W), storage.PICO_2_W, id="w"),
    ],
)
def test_it_boots_and_saves(pico_2_image, flash, size):
    with Pico(pico_2_image, flash) as pico:
        pico.switch_on()
        play_beside_the_simulator(pico, A_TREE, {})
        (bosk,) = WatchedHandheld(storage.saves(pico.flash(), size)).records()
    assert sum(len(player["trees"]) for player in bosk["players"]) == 1


def test_another_programs_data_is_left_alone(pico_2_image):
    with Pico(pico_2_image, USED[:-8192] + b"theirs" + USED[-8186:]) as pico:
        untouched = pico.flash()
        pico.switch_on()
        pico.play(["A", *A_TREE])
        assert pico.flash() == untouched and not pico.console


def test_the_flash_is_never_clocked_over_75_mhz(pico_2_image):
    slow_then_asleep = "import machine\nmachine.freq(48_000_000)\nmachine.lightsleep(5)"
    with Pico(pico_2_image) as pico:
        pico.switch_on()
        pico.play(A_TREE)
        pico.evaluate(slow_then_asleep + "\nopen('a', 'w').close()\nmachine.freq(150_000_000)")
        assert pico.fastest_flash() == 75e6


def test_it_rests_between_presses(pico_2_image):
    with Pico(pico_2_image) as pico:
        pico.switch_on()
        assert pico.run(2000).awake < 40


class _Tour(tour.Tour):
    def __init__(self):
        self.screens = []
        super().__init__()

    def press(self, *keys):
        for key in keys:
            self.screens.append(super().press(key).screen_name)
        return self


@pytest.mark.evening
def test_every_screen_is_as_the_simulator_draws_it(pico_2_image):
    """Two screens show the board's own storage or clock, which the simulator does not share."""
    touring = _Tour()
    for leg in tour.every_leg():
        leg(touring)
    keys = touring.keys
    with Pico(pico_2_image) as pico:
        pictures = simulate(pico, keys, {}, range(len(keys))).pictures
        pico.switch_on()
        for key, screen, expected in zip(keys, touring.screens, pictures[1:], strict=True):
            pico.press(key)
            assert_no_fault(pico)
            assert screen in ("SelfTest", "TimerView") or pico.picture() == as_sent(expected), (
                screen
            )

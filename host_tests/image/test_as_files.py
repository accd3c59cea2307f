"""Games on an emulated Pico that runs the firmware as files, on a stock MicroPython."""

import pytest

from core import score
from hal.sim.parts import NO_CHANCE
from host_tests.handheld import WatchedHandheld, scores
from host_tests.image.playing import (
    SPARE_AS_FILES,
    Interrupted,
    in_ci_only,
    play_beside_the_simulator,
)
from tools.dev import rig
from tools.dev.emulator import storage
from tools.dev.emulator.pico import Pico
from tools.dev.examples import example
from tools.replay import enter, plan
from tools.replay.handheld import Handheld
from tools.sim import headless

_GAMES = {
    "bosk": lambda: example("bosk", 2, 1),
    "bosk, painted": lambda: example("bosk", 2, 1, autumn="follow"),
    "arboretum": lambda: example("arboretum", 2, 1),
    "wingspan": lambda: example("wingspan", 2, 1),
    "photosynthesis": lambda: example("photosynthesis", 2, 1),
    "pad for 8": lambda: example("pad", 8, 1, title="Ticket to Ride"),
    "wingspan for 7": lambda: example("wingspan", 7, 2, americas=True, entry="counts"),
}
_EVENINGS = {
    "the four games": ["bosk, painted", "arboretum", "wingspan", "photosynthesis"],
    "the widest sheets": ["pad for 8", "wingspan for 7"],
}
# The pilot cannot go on painting a map after a restart.
_ENDINGS = [name for name in _GAMES if name != "bosk, painted"]
_NEEDS_THE_MOST_MEMORY = "wingspan for 7"
_LAST_PRESSES = 35


def assert_plays_as_files(stock, keys, saves, records):
    flash = storage.flash_with(rig.deployed("pico-lcd13") | storage.in_saves(saves))
    with Pico(stock, flash) as pico:
        pico.switch_on()
        play_beside_the_simulator(pico, keys, saves)
        assert pico.stack().spare() > SPARE_AS_FILES
        saved = sorted(
            WatchedHandheld(storage.saves(pico.flash())).records(), key=lambda r: r["number"]
        )
    assert [scores(score(each)) for each in saved] == [scores(score(each)) for each in records]


@pytest.mark.image
def test_the_stock_build_has_a_stock_picos_heap(stock):
    with Pico(stock) as pico:
        pico.switch_on()
        assert int(pico.evaluate("import gc\nprint(gc.mem_alloc() + gc.mem_free())")) < 226_500


@pytest.mark.image
@pytest.mark.parametrize("name", in_ci_only(_ENDINGS, _NEEDS_THE_MOST_MEMORY))
def test_a_game_is_continued_near_its_end_and_finished(stock, name):
    record = _GAMES[name]()
    pilot = enter(Interrupted(len(plan(record)) - _LAST_PRESSES), record).press("B")
    assert pilot.cut
    saves = headless.run(pilot.keys[: pilot.cut], {}, seed=NO_CHANCE).files
    assert_plays_as_files(stock, pilot.keys[pilot.cut :], saves, [record])


@pytest.mark.evening
@pytest.mark.parametrize("name", _EVENINGS)
def test_a_whole_evening(stock, name):
    records = [_GAMES[game]() for game in _EVENINGS[name]]
    evening = Handheld()
    for record in records:
        enter(evening, record).press("B")
    evening.choose("History").press("A", "X").number(26, 12, 25)  # the QR code
    assert_plays_as_files(stock, evening.keys, {}, records)

"""Whole games by the buttons of an emulated Pico: on our image, and as files on a stock one."""

import pytest

from core import score
from host_tests.image.playing import assert_standings, play_beside_the_simulator, record_of
from host_tests.table import Table, scores
from tools import rig
from tools.bench.speed import STACK_MARGIN
from tools.emulator import images, storage
from tools.emulator.pico import Pico
from tools.examples import example
from tools.replay import PILOTED, enter, plan
from tools.replay.handheld import Handheld
from tools.rig.panel import as_sent
from tools.sim import headless

pytestmark = pytest.mark.image


class Interrupted(Handheld):
    """Switched off after the first entry past so many presses, and then continued."""

    def __init__(self, presses):
        self._presses, self.cut = presses, 0
        super().__init__()

    def press(self, *keys):
        end = self.context.session and self.context.session.saved.end
        super().press(*keys)
        if (
            not self.cut
            and len(self.keys) > self._presses
            and self.context.session.saved.end != end
        ):
            self.cut = len(self.keys)
            self.restart().choose("Continue")
        return self


_EVENINGS = {
    "the four games": lambda: [
        example("bosk", 2, 1, autumn="follow"),
        example("arboretum", 2, 1),
        example("wingspan", 2, 1),
        example("photosynthesis", 2, 1),
    ],
    "the widest sheets": lambda: [
        example("pad", 8, 1, title="Ticket to Ride"),
        example("wingspan", 7, 2, americas=True, entry="counts"),
    ],
}


@pytest.mark.parametrize("name", _EVENINGS)
def test_an_evening_plays_from_files_in_a_stock_picos_heap(stock, name):
    with Pico(stock) as pico:
        pico.switch_on()
        assert int(pico.evaluate("import gc\nprint(gc.mem_alloc() + gc.mem_free())")) < 226_500
    records = _EVENINGS[name]()
    evening = Handheld()
    for record in records:
        enter(evening, record).press("B")
    evening.choose("History").press("A", "X").number(26, 12, 25)  # the QR code
    with Pico(stock, storage.flash_with(rig.deployed("pico-lcd13"))) as pico:
        pico.switch_on()
        play_beside_the_simulator(pico, evening.keys, {})
        assert pico.stack().spare() > 256  # with the deepest interrupt on the deepest call
        saved = sorted(Table(storage.saves(pico.flash())).records(), key=lambda r: r["number"])
    assert [scores(score(each)) for each in saved] == [scores(score(each)) for each in records]


@pytest.mark.parametrize("game", PILOTED)
def test_a_whole_game_with_the_power_off_half_way(image, game):
    record = record_of(game)
    pilot = enter(Interrupted(len(plan(record)) // 2), record)
    assert 0 < pilot.cut < len(pilot.keys) - 20
    with Pico(image) as pico:
        pico.switch_on()
        before = play_beside_the_simulator(pico, pilot.keys[: pilot.cut], {})
        pico.switch_on()
        after = play_beside_the_simulator(pico, pilot.keys[pilot.cut :], before.files)
        assert not pico.console  # the image has no need to restart
        assert pico.stack().spare() >= STACK_MARGIN and pico.stack().interrupt > 500
        (saved,) = Table(storage.saves(pico.flash())).records()
    assert_standings(after.lines, record)
    assert scores(score(saved)) == scores(score(record))


def test_the_picosystems_image_drives_its_own_pins(tmp_path):
    keys = ["A", "DOWN", "DOWN", "UP", "A", "DOWN", "RIGHT", "LEFT", "UP", "A", "A", "Y", "X", "B"]
    with Pico(images.tallygrove(tmp_path, "picosystem"), board="picosystem") as pico:
        pico.switch_on()
        glass = [pico.press(key) and pico.picture() for key in keys]
    simulated = headless.run(keys, {}, range(1, len(keys))).pictures
    # Its flat battery is shown at home, and warned of at the first press.
    assert glass[1:] == [as_sent(picture) for picture in simulated[1:]]


def test_presses_during_a_redraw_are_queued(image):
    keys = ["A", "DOWN", "A", "DOWN", "RIGHT"]
    with Pico(image) as pico:
        pico.switch_on()
        for key in keys:
            pico.hold(key, 8)
            pico.run(8)
        pico.run(500)
        assert pico.picture() == as_sent(headless.run(keys, {}).pictures[-1])

"""The deployed files in littlefs, on real MicroPython with a heap of 192K."""

import pytest

from core import games, score
from host_tests.games import whole_game
from host_tests.table import Table, scores
from tools import rig
from tools.bench import memory, speed, workloads
from tools.replay import plan
from tools.rig import soak

pytestmark = pytest.mark.usefixtures("unix_port")


@pytest.mark.parametrize("game", games.NAMES)
def test_the_largest_game_plays_through(game):
    record = whole_game(game)
    outcome = rig.run("play", [*plan(record), "X", "A", "A", "A"])  # and on to its QR code
    (saved,) = Table(outcome.saves()).records()
    assert scores(score(saved)) == scores(score(record)) and saved["date"]


@pytest.mark.parametrize("game", games.NAMES)
def test_a_sample_of_power_cuts_loses_nothing(game):
    cuts, changes = soak.cut_power(game, share=0.05)
    assert changes > 30 and cuts > 15


@pytest.mark.parametrize("heap", [rig.BOARD_HEAP, rig.PICO_W_HEAP])
def test_a_sample_of_random_keys(heap):
    assert len(soak.monkey(101, 6000, heap).seen) > 20


def test_the_heap_does_not_grow_from_game_to_game():
    assert soak.heap_growth(2, 8000)[0] > 6


def test_500_games_fit_on_a_pico_w_and_one_more_is_played():
    flash, free = rig.install(rig.deployed("pico-lcd13"), workloads.history(500))
    assert free > 100_000
    keys = plan(whole_game("bosk-counts"))
    files = rig.run("play", keys, flash=flash).saves()
    assert Table(files).app.store.history().last_number() == 501


_FILLED = """
import rig
rig.load_flash()
handheld = rig.Handheld()
handheld.restart()
for key in rig.steps():
    handheld.press(key)
for size in (40000, 4000, 400, 4):
    try:
        for count in range(999):
            with open(f"saves/filler-{size}-{count}", "wb") as file:
                for _ in range(size // 4):
                    file.write(b"full")
    except OSError:
        pass
for _ in range(20):
    handheld.press(4)
rig.report(trees=len(handheld.app.session.game.trees), warning=handheld.app.chrome._toast)
handheld.restart()
handheld.press(4)
rig.report(trees=len(handheld.app.session.game.trees))
"""


def test_play_goes_on_when_littlefs_is_full():
    keys = Table().start("bosk", 4).press("A", "A").keys
    full, restarted = rig.run("filled", keys, source=_FILLED, heap="1M").reports
    assert full == {"trees": 22, "warning": "Storage is full: not saved"}
    assert 2 <= restarted["trees"] < 22


def test_the_benchmark_counts_each_press(valgrind):
    presses = speed.of_kind("press", speed.timed(["DOWN", "A"]))
    assert [press["view"] for press in presses] == ["Home", "Home"]
    assert 0 < presses[0]["sent"] < presses[1]["sent"] <= 240 * 240 * 2 * 1.3
    assert all(press["ms"] > press["sent"] * speed.MS_A_BYTE for press in presses)


_NAMES = """
import micropython, rig
rig.load_flash()
rig.Handheld().restart()
for name in rig.job["modules"]:
    __import__(name)
micropython.qstr_info()
"""


@pytest.mark.parametrize("game", games.NAMES)
def test_one_games_names_fit_the_table_that_a_used_heap_has_room_for(game):
    packs = {path: data for path, data in rig.deployed("pico-lcd13").items() if "/" in path}
    modules = [
        path.removeprefix("packs/") + "." + entry.partition(".")[0]
        for path, data in packs.items()
        for entry in data.partition(b"\n")[0].decode().split()
    ]
    others = set(games.NAMES) - {game}
    wanted = [name for name in modules if "setup" in name or not others & set(name.split("."))]
    (said,) = rig.run("names", source=_NAMES, heap="1M", modules=wanted).said
    assert int(said.split("n_qstr=")[1].split(",")[0]) <= 1260 - 15  # the monkey has some too


def test_another_kind_of_game_opens_after_a_restart():
    table = Table().start("bosk").press("A").menu("Home").start("arboretum").press("A")
    table.end_early().break_ties([0, 0]).back_to_the_game().press("B").choose("Continue").press(
        "A"
    ).menu("Home")
    table.choose("History").press("A", "B", "A", "Y").choose("Delete", "Delete it")
    outcome = rig.run("play", table.keys, heap="1M")
    (bosk,) = Table(outcome.saves()).records()
    assert len(bosk["players"][0]["trees"]) == 2 and outcome.reports[0]["restarts"] == 3


def test_the_benchmark_weighs_the_32_bit_heap_after_each_press():
    *heaps, home_again = memory.live_heap(Table().start("bosk").menu("Home").press("UP").keys, {})
    assert 28.8 < heaps[0] < home_again < max(heaps)

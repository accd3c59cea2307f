"""The most that `push` takes must work on a board."""

from random import Random

import pytest

from core import BadRecord
from host_tests.games import whole_game
from host_tests.handheld import WatchedHandheld, sheet, stored
from host_tests.image.playing import assert_no_fault
from tools.backup.limits import copy_for_a_device
from tools.backup.recount import recount
from tools.dev.emulator import storage
from tools.dev.emulator.pico import Pico
from tools.dev.rig.panel import as_sent
from tools.sim import headless

pytestmark = pytest.mark.image


def with_the_longest_note(record):
    low, high = 0, 8000
    while low < high:
        middle = (low + high + 1) // 2
        try:
            copy_for_a_device(record | {"note": "x" * middle})
            low = middle
        except BadRecord:
            high = middle - 1
    return record | {"note": "x" * low}


def with_the_longest_names(record, letters):
    for seat, player in enumerate(record["players"]):
        player["name"] = "李王張劉陳"[seat] * letters
    return record


def ends_as_the_simulator_does(pico, keys, saves):
    pico.switch_on()
    costs = pico.play(keys)
    assert_no_fault(pico)
    assert pico.picture() == as_sent(headless.run(keys, saves, seed=-1).pictures[-1])
    return max(cost.heap for cost in costs)


@pytest.mark.evening
def test_the_longest_notes_and_names(image):
    past = with_the_longest_note(with_the_longest_names(whole_game("wingspan"), 200))
    long_game = whole_game("photosynthesis")
    long_game |= {"moves": long_game["moves"][:60], "finished": False}
    saves = stored(with_the_longest_note(long_game), past | {"date": "2026-12-25"}).files
    table = WatchedHandheld(saves).start("arboretum").menu("Home").choose("History").press("X", "B")
    table.press("A", "X", "B", "B", "B").seek(1).press("A").undo().redo().menu("Home")
    table.press("A").abandon().press("B").choose("History").press("DOWN", "A", "X")
    assert table.screen_name == "QrView"
    with Pico(image, storage.flash_with(storage.in_saves(saves))) as pico:
        ends_as_the_simulator_does(pico, table.keys, saves)


@pytest.mark.evening
@pytest.mark.parametrize(
    ("counts_anew", "game"),
    [
        ("never", "wingspan"),
        ("for the ladder", "wingspan"),
        ("for a game", "wingspan"),
        ("for a game", "photosynthesis"),
    ],
)
def test_the_club_of_500_games_with_300_names(image, counts_anew, game):
    """The roster and the ladder are both full, which the heap's budget is not for."""
    chance, records = Random(1), [sheet(number=number) for number in range(1, 501)]
    for record in records:
        for player, name in zip(record["players"], chance.sample(range(300), 2)):
            player["name"] = f"Player number {name}"
    pushed = stored(*records)
    list(recount(pushed.context.store))
    is_cached = counts_anew == "never"
    saves = {n: data for n, data in pushed.files.items() if is_cached or "ladders/" not in n}
    table = WatchedHandheld(dict(saves))
    if counts_anew != "for a game":
        table.choose("Club", "Ladder").press("A", "X", "B", "B", "B")
        table.choose("Games", "Wingspan", "Ladder").press("B", "B", "B", "B")
    table.set_up(game, detail="totals").press("Y", "DOWN", "A", "B").begin().number(9, 5)
    assert table.screen_name == "Winner"
    with Pico(image, storage.flash_with(storage.in_saves(saves), storage.PICO_W)) as pico:
        assert ends_as_the_simulator_does(pico, table.keys, saves) < 180_000

"""The ladders are brought up to date while no key waits, and nothing relies on that."""

import pytest

from firmware.idle_job import IdleJob
from hal.buttons import NAMES
from host_tests.club import game, nights, reference
from host_tests.handheld import WatchedHandheld, stored

_PAST = nights(60, 1, ("Ada", "Bo", "Cy", "Di", "Ed"))


def about_to_start():
    table = WatchedHandheld(stored(*_PAST).files)
    return table.set_up("wingspan", detail="totals").seat("Ada", "Bo")


def hurry(table, keys, idle_ticks):
    """Gives the loop only so many turns after each key's work."""
    for key in keys:
        table.push_button(NAMES.index(key))
        table.app.tick()
        while table.view.busy or (table.context.session and table.session.save_due):
            table.app.tick()
        for _ in range(idle_ticks):
            table.app.tick()


def test_the_first_screen_comes_before_the_ladders():
    table = about_to_start()
    hurry(table, ["X"], 0)
    assert "Totals" in table.text and "ladders/00000000-60" not in table.files
    table.run_until_idle()
    assert "ladders/00000000-60" in table.files


@pytest.mark.parametrize("idle_ticks", [0, 3, 6, 11, 14])
def test_a_game_that_leaves_it_too_little_time_ends_with_the_same_ratings(idle_ticks):
    unhurried = about_to_start()
    start = len(unhurried.keys)
    unhurried.begin().number(9, 5)
    table = about_to_start()
    hurry(table, unhurried.keys[start:], idle_ticks)
    table.run_until_idle()
    people = reference([*_PAST, game("Ada", 9, "Bo", 5)])
    assert f"9 {int(people['ada'][1] + 0.5)}" in table.words
    ladder = table.skip_the_ending().press("B").ladder()
    assert sorted(line[1] for line in ladder) == sorted(int(p[1] + 0.5) for p in people.values())


def test_home_puts_a_finished_game_into_the_order_of_play():
    table = about_to_start().begin().number(9, 5).skip_the_ending()
    assert "ladders/order-61" not in table.files
    assert "ladders/order-61" in table.press("B").files


@pytest.mark.parametrize(("error", "is_reported"), [(MemoryError(), False), (KeyError(), True)])
def test_a_job_that_fails_is_dropped(error, is_reported):
    def steps():
        yield
        raise error

    reported = []
    job = IdleJob(reported.append)
    job.set(steps)
    assert [job.take_a_step() for _ in range(3)] == [True, True, False]
    assert reported == [error] * is_reported


def test_a_key_makes_a_job_begin_again():
    table, taken = WatchedHandheld(), []
    table.context.idle_job.set(lambda: (taken.append(step) for step in range(9)))
    while len(taken) < 2:
        table.app.tick()
    table.press("DOWN")
    assert taken == [0, 1, *range(9)]

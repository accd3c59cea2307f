"""Painting Bosk's map, keeping it, and lining it up with the table."""

import pytest

from core import records, score
from core.bosk.regions import from_rows
from host_tests.games import whole_game
from host_tests.handheld import WatchedHandheld, scores
from tools.replay import bosk, enter


def painting(handheld=None, **options):
    handheld = (handheld or WatchedHandheld()).start("bosk", **options)
    return handheld.menu("Paint the map")


def next_games_map(handheld, **options):
    fresh = WatchedHandheld(
        {name: data for name, data in handheld.files.items() if "settings" in name}
    )
    return fresh.start("bosk", **{"size": 10} | options).game.map_rows()


@pytest.mark.parametrize("end", ["A", "B", "Y UP A"])
def test_a_stroke_stops_at_the_edge_and_is_kept_however_it_ends(end):
    handheld = painting().press("A", "LEFT", "UP", "RIGHT", *end.split())
    assert next_games_map(handheld) == ["AA........"] + [".........."] * 9


def test_a_fill_stops_at_a_traced_edge_and_the_eraser_fills_too():
    handheld = painting().press("RIGHT", "RIGHT", "A", "DOWN", "DOWN", "LEFT", "LEFT", "UP", "X")
    handheld.press("X", "DOWN", "DOWN", "A", "X")
    assert handheld.game.map_rows()[1:4] == ["AAABBBBBBB", "AAABBBBBBB", "BBBBBBBBBB"]
    assert "The map is whole" in handheld.text
    handheld.press(*["X"] * 7, "UP", "A", "X")
    assert handheld.game.unpainted() == 9 and handheld.undo().game.unpainted() == 1


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_map_of_144_squares_takes_fewer_presses_than_it_did(seed):
    regions, handheld = from_rows(whole_game("bosk", seed)["map"], 12), painting(seats=4)
    before = len(handheld.keys)
    bosk.paint(handheld, regions)
    assert handheld.game.map == regions and len(handheld.keys) - before < 175


def test_each_size_keeps_its_own_map():
    handheld = painting().press("A", "B").abandon().press("B")
    painting(handheld, size=9).press("X", "A", "A")
    assert next_games_map(handheld)[0] == "A........."
    assert next_games_map(handheld, size=9)[0] == "B........"


def test_an_older_games_painter_does_not_replace_the_kept_map_unasked():
    handheld = painting().press("A", "B").abandon().press("B")
    painting(handheld).press("X", "A", "RIGHT", "B").abandon().press("B")
    handheld.choose("History").press("DOWN", "A").menu("Reopen")
    assert handheld.menu("Paint the map").press("B").screen_name == "StandingsView"
    handheld.menu("Paint the map").press("DOWN", "A", "B")
    assert next_games_map(handheld)[:2] == ["BB........", ".........."]
    assert next_games_map(handheld.choose("For new games"))[:2] == ["A.........", "A........."]


def turned_half_round(record):
    """The same game, as the player opposite sees it."""
    winds = {"north": "south", "south": "north", "east": "west", "west": "east"}
    for player in record["players"]:
        player["trees"] = [[12 - x, 12 - y, value] for x, y, value in player["trees"]]
    record["autumn"]["wind"] = winds[record["autumn"]["wind"]]
    for turn in record["autumn"]["turns"]:
        turn["tree"] = [12 - n for n in turn["tree"]]
        turn["path"] = [[11 - n for n in square] for square in turn["path"]]
    return record


def test_a_kept_map_is_lined_up_first_and_can_still_be_turned_under_the_trees():
    record = whole_game("bosk")
    handheld = enter(WatchedHandheld(), record).press("B").start("bosk", 4)
    assert "Turn it to match your board" in handheld.text
    assert handheld.press("RIGHT", "RIGHT", "A").view.turn == 2 and handheld.view.painted
    handheld.abandon().press("B")
    enter(handheld, turned_half_round(whole_game("bosk")))
    assert scores(score(handheld.records()[0])) != scores(score(record))
    handheld.menu("Correct something", "Turn the map").press("LEFT", "LEFT", "B")
    assert scores(score(handheld.records()[0])) == scores(score(record))


def test_a_map_travels_with_a_game_whose_autumn_is_skipped():
    (record,) = painting().press("A", "X").records()
    assert records.read(record).game.unpainted() == 0 and "map" not in record

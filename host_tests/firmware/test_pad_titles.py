"""Every title in History can be played again, and is quick to find."""

from functools import cache

import pytest

from core import score
from host_tests.handheld import WatchedHandheld, WatchedPhone, stored


def played(title, **fields):
    table = [{"name": "Ada", "total": 3}, {"name": "Bo", "total": 8}]
    return {"game": "pad", "title": title, "players": table} | fields


def test_an_imported_title_is_played_as_it_was_won_even_if_it_never_counted():
    golf = played("Golf", counts=False, options={"wins": "lowest", "bgg_id": 77})
    handheld = stored(golf).choose_a_game("pad").point_at("Golf")
    assert "From History, lowest wins" in handheld.text
    handheld.press("A").begin().number(4, 9).press("X", "B")
    (new,) = [record for record in handheld.records() if record["number"] == 2]
    assert [(each["total"], each["rank"]) for each in score(new)["players"]] == [(4, 1), (9, 2)]
    assert new["options"]["bgg_id"] == 77
    assert handheld.restart().choose("New game", "Golf").view.title == "Golf"


def test_a_title_comes_with_the_formulas_of_its_latest_game_and_goes_with_its_last():
    rows = [{"name": "Ships", "points": "3 * a"}]
    table = [{"name": name, "scores": {"Ships": 1}} for name in ("Ada", "Bo")]
    handheld = stored(played("Harbour", options={"rows": rows}, players=table))
    assert handheld.start("pad", title="Harbour").number(2, 5).game.totals() == [6, 15]
    handheld.menu("Home").open_past_game(1).menu("Delete", "Delete it").press("B")
    assert not handheld.choose_a_game("pad").places_of("Harbour")


@cache
def a_full_shelf():
    return stored(*[played(f"Game {n:03}") for n in range(400)]).choose_a_game("pad").files


@pytest.mark.parametrize("number", range(0, 400, 57))
@pytest.mark.untraced
def test_any_of_400_titles_is_within_12_presses_of_home(number):
    title = f"Game {number:03}"
    handheld = WatchedHandheld(a_full_shelf()).choose_a_game("pad").press("Y")
    while handheld.screen_name == "Quarters":
        ends = zip(("UP", "LEFT", "RIGHT", "DOWN"), handheld.view.ends)
        handheld.press(next(key for key, (_, last) in ends if title.lower() <= last.lower()))
    assert handheld.choose(title).view.title == title and len(handheld.keys) <= 12


@pytest.mark.untraced
def test_a_finger_types_a_few_letters():
    phone = WatchedPhone(a_full_shelf()).choose_a_game("pad").press("Y")
    phone.touch.type("E 39\n")
    phone.run_until_idle()
    assert len(phone.view.items) == 10 and phone.choose("Game 395").view.title == "Game 395"

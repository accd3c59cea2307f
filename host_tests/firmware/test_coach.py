"""The review, suggestions and the handheld's own turns, by their buttons."""

from random import Random

import pytest

from core import advise, review, score
from core.photosynthesis.moves import EndTurn
from hal.buttons import NAMES, A, B
from host_tests.games import each_kind, whole_game
from host_tests.handheld import WatchedHandheld, WatchedPhone, stored
from host_tests.photosynthesis import OPENING, refereeing
from host_tests.sheets import each, table
from tools.replay import enter


def moves_of(handheld):
    return handheld.records()[0]["moves"]


def against_it(*lefts, kind=WatchedHandheld):
    """Each seat's level goes down from 3 with each press of LEFT."""
    handheld = kind().set_up("photosynthesis", len(lefts)).choose("Handheld plays")
    for count in lefts:
        handheld.press(*["LEFT"] * count, "DOWN")
    return handheld.press("B").begin().press("A")


def at_its_first_turn():
    handheld = against_it(0, 1).press("A", "A", "A", "A").go_on_with_x()
    assert handheld.screen_name == "OwnMove" and len(moves_of(handheld)) == 5
    return handheld


# The review


@each_kind
def test_one_press_from_the_standings_shows_what_the_library_finds(kind):
    record = whole_game(kind)
    handheld = stored(record).choose("History").press("A", "RIGHT")
    players = review(record)["players"]
    for _ in players:
        player = players[handheld.view.seat]
        for finding in player.pop("findings"):
            assert finding["text"] in handheld.words
            handheld.press("A")
        handheld.press("DOWN")
    assert handheld.press("B").screen_name == "StandingsView"


def test_a_finger_opens_the_review():
    phone = WatchedPhone(stored(whole_game("bosk")).files).choose("History").press("A")
    assert "1/" in phone.tap_on("▶ Review").text and "2/" in phone.send("@120,100").text


def test_stepping_through_a_game_in_play_changes_nothing():
    handheld = refereeing(*OPENING, "grow 3,0", "plant 2,1 1,1", "end").back_to_the_game()
    files = dict(handheld.files)
    assert "Now" in handheld.menu("Step through the game").text
    backwards = [handheld.press("LEFT").view.status() for _ in range(4)]
    assert backwards[:3] == ["The turn ends", "Plant seed: 1☀", "Grow medium: 2☀"]
    assert backwards[3].startswith("The table: ")
    assert "A first tree" in handheld.press("X").text and not any(handheld.view.game.board)
    assert "Now" in handheld.press(*["DOWN"] * 5).text
    assert handheld.press("B").screen_name == "Turn" and handheld.files == files


# Suggestions


def test_a_table_that_wants_no_help_never_sees_it():
    assert "Suggest" not in refereeing(*OPENING).press("Y").text


def test_a_suggestion_is_left_or_taken_and_the_player_ends_the_turn():
    handheld = refereeing(*OPENING, suggestions=True)
    advice = advise(handheld.records()[0])["moves"]
    assert "Light +" in handheld.menu("Suggest a turn").text
    assert moves_of(handheld.press("RIGHT", "B")) == OPENING
    assert moves_of(handheld.menu("Suggest a turn").press("A")) == OPENING + advice[:-1]
    assert "Keep the energy" in handheld.menu("Suggest a turn").text


@pytest.mark.parametrize(("key", "then"), [(B, "Turn"), (A, "Suggestion")])
def test_thinking_shows_progress_and_only_b_cancels_it(key, then):
    handheld = refereeing(*OPENING, suggestions=True).press("Y").point_at("Suggest a turn")
    handheld.push_button(A)
    while "8 ways tried" not in handheld.text:
        assert handheld.app.tick()
    handheld.push_button(key)
    handheld.run_until_idle()
    assert handheld.screen_name == then and moves_of(handheld) == OPENING


# The opponent


@pytest.mark.parametrize("level", [1, 2, 3])
def test_it_plays_what_it_would_advise_and_enters_each_move_only_when_that_is_done(level):
    handheld = against_it(4 - level, 4 - level)
    while handheld.game.round() < 4:
        (record,), turn = handheld.records(), handheld.game.turns
        assert [player["handheld"] for player in record["players"]] == [level] * 2
        while handheld.game.turns == turn:
            handheld.press("A")
        assert moves_of(handheld) == record["moves"] + advise(record, level)["moves"]


def test_after_undo_or_a_power_cut_it_goes_on_from_the_game_as_it_stands():
    handheld = at_its_first_turn()
    shown, before = handheld.view.status(), moves_of(handheld)
    assert len(moves_of(handheld.press("A"))) > len(before)
    assert moves_of(handheld.undo().press("B")) == before and handheld.view.status() == shown
    assert handheld.restart().choose("Continue").view.status() == shown


def test_a_new_round_does_not_hide_its_move():
    handheld = against_it(1, 1)
    while handheld.game.round() < 3:
        assert handheld.press("A").view.status() in handheld.text
    assert "Round 3: 1/" in handheld.text


def test_a_rematch_has_the_same_opponent():
    handheld = at_its_first_turn().end_early().skip_the_ending().menu("Rematch")
    assert handheld.game.options["handheld"] == [0, 3] and handheld.game.names[1] == "Blue bot"


@pytest.mark.parametrize("seed", range(3))
def test_random_presses_around_it_leave_a_game_that_can_be_scored(seed):
    handheld, chance = against_it(seed, 1, 3), Random(seed)
    for _ in range(400):
        if handheld.context.session:
            handheld.press(chance.choice([*NAMES, *["A"] * 6]))
    assert all(score(record) and review(record) for record in handheld.records())


def test_it_thinks_again_after_a_correction():
    handheld = at_its_first_turn().menu("Correct something", "Blue bot", "Energy").number(0)
    assert "A pass" in handheld.back_to_the_game().text


def test_the_table_can_play_one_of_its_turns_and_hand_it_back():
    handheld = at_its_first_turn()
    assert handheld.press("B").screen_name == "Turn"
    assert handheld.menu("Let the handheld move").screen_name == "OwnMove"
    handheld.press("B").go_on_with_x()
    assert isinstance(handheld.session.timeline.moves()[-1], EndTurn)
    assert handheld.game.round() == 2 and handheld.screen_name == "OwnMove"


def test_it_is_no_person_and_gets_no_rating():
    players = [{"name": "Ada", "total": 9}, {"name": "Bot", "total": 70, "handheld": 2}]
    record = {"game": "photosynthesis", "players": [*players, {"name": "Cy", "total": 5}]}
    handheld = stored(record)
    assert [each.get("handheld") for each in handheld.records()[0]["players"]] == [None, 2, None]
    ladder = handheld.choose("Club", "Ladder").text
    assert "Ada" in ladder and "Cy" in ladder and "Bot" not in ladder


def test_the_same_table_keeps_its_opponent_and_another_has_none():
    handheld = at_its_first_turn().abandon().press("B").set_up("photosynthesis", 2)
    assert "1 seat" in handheld.point_at("Handheld plays").text
    assert "no seat" in handheld.seat("Ada", "Bo").point_at("Handheld plays").text


def test_replay_enters_its_moves_as_a_persons():
    record = table("photosynthesis", *each("handheld", 0, 3), moves=[*OPENING, "end"])
    assert score(enter(WatchedHandheld(), record).records()[0])["players"][0]["energy"] == 12

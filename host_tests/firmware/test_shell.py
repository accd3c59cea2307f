import pytest

from core import games
from firmware.destinations import ToHome
from firmware.photosynthesis import turn
from firmware.saves.settings import Section
from firmware.screen_saver import DIM_AFTER_MS, SLEEP_AFTER_MS
from host_tests.games import whole_game
from host_tests.handheld import WatchedHandheld
from tools.dev.rig.board.state import state_of
from tools.replay import enter


def test_continue_is_selected_after_a_restart_and_returns_to_the_same_point(handheld):
    handheld.start("photosynthesis").press("A", "A", "A", "A", "A", "X")
    before = state_of(handheld.game)
    assert "> Continue Photosynthesis" in handheld.restart().text
    assert state_of(handheld.press("A").game) == before


def test_undo_and_redo_reach_the_first_move_across_restarts(handheld):
    handheld.start("bosk").press(*["A"] * 5)
    planted = handheld.game.trees
    for _ in planted:
        handheld.restart().press("A").undo()
    assert not handheld.game.trees and "Nothing to undo" in handheld.undo().text
    for _ in planted:
        handheld.restart().press("A").redo()
    assert state_of(handheld.game.trees) == state_of(planted) and "Redone: a tree" in handheld.text


def test_each_game_keeps_its_own(handheld):
    for game in games.NAMES:
        handheld.start(game).press("A").menu("Home")
    offered = [item.value for item in handheld.view.items if item.label == "Continue"]
    assert offered == ["Any game", "Photosynthesis", "Arboretum", "Bosk", "Wingspan"]


@pytest.mark.parametrize(
    ("answer", "trees"),
    [("Continue that game", [1]), ("Keep it in History", [0, 1]), ("Discard it", [0])],
)
def test_a_new_game_asks_about_the_one_in_play(handheld, answer, trees):
    handheld.start("bosk").press("A").menu("Home").start("bosk").choose(answer)
    assert [len(record["players"][0]["trees"]) for record in handheld.records()] == trees


def test_a_new_game_asks_about_an_amendment_that_history_had_no_room_for(handheld):
    handheld.start("bosk", detail="totals").number(9, 5).skip_the_ending()
    handheld.files.full = True
    handheld.menu("Who and when", "Counts").press("B", "B")
    assert "A game is in play" in handheld.start("bosk").text


def test_names_colours_and_options_are_kept_between_games(handheld):
    handheld.set_up("wingspan", 3, oceania=True).seat("Ba", "", "").begin().restart()
    handheld.choose("Club", "People", "Ba", "Colour", "Colour", "Colour").restart()
    handheld.choose("New game", "Wingspan")
    assert (handheld.context.ui.names, handheld.context.ui.colours) == (
        ["Ba", "Orange", "Blue"],
        [3, 0, 1],
    )
    assert "Oceania ◀ on ▶" in handheld.point_at("Oceania").text


def test_an_exception_is_shown_keeps_the_game_and_cannot_loop(handheld, monkeypatch):
    handheld.start("photosynthesis").press("A", "A", "A", "A")
    monkeypatch.setattr(turn.Turn, "draw", lambda self: 1 // 0)
    with pytest.raises(ZeroDivisionError):
        handheld.press("A")
    assert "Something went wrong" in handheld.text and "ZeroDivisionError" in handheld.text
    assert len(handheld.records()[0]["moves"]) == 4
    assert handheld.restart().screen_name == "HomeMenu"
    with pytest.raises(ZeroDivisionError):
        handheld.press("A")
    handheld.device.buttons.queue(1)  # down, to "Undo the last entry"
    assert handheld.press("A", "A").screen_name == "FirstTree"


def test_idle_dims_then_sleeps_and_the_waking_press_does_nothing_else(handheld):
    power = handheld.device.power
    power.sleeps, levels = True, []
    for power.now in (DIM_AFTER_MS - 1, DIM_AFTER_MS, SLEEP_AFTER_MS):
        handheld.run_until_idle()
        levels.append(handheld.screen.brightness)
    assert levels == [80, 20, 0]
    assert (handheld.press("A").screen_name, handheld.screen.brightness) == ("HomeMenu", 80)


def test_a_low_battery_is_announced(handheld):
    handheld.device.power.battery = lambda: 20
    assert "Battery 20%" in handheld.restart().text
    assert "The battery is low" in handheld.press("DOWN").text


def test_settings_take_effect_and_outlive_a_restart(handheld):
    handheld.choose("Settings").press("LEFT", "DOWN", "DOWN", "RIGHT", "UP", "RIGHT")
    again = WatchedHandheld(handheld.files)
    assert (again.screen.brightness, again.screen.flipped) == (60, True)
    assert again.device.buttons.debounce_ms == 35
    assert "> History" in again.press("UP").text  # upside down, up is down


def test_the_self_test_counts_each_button(handheld):
    handheld.choose("Settings", "Self-test").press("UP", "B", "Y", "Y")
    assert "▲ 1 ▼ 0 ◀ 0 ▶ 0\nA 0 B 1 X 0 Y 2\nStorage OK" in handheld.text


def test_history_opens_rematches_and_deletes(handheld):
    for kind in ("bosk-counts", "wingspan-points"):
        enter(handheld, whole_game(kind)).press("B")
    assert "> 2 Wingspan Orange won\n1 Bosk Blue won" in handheld.choose("History").text.replace(
        "  ", " "
    )
    assert handheld.press("DOWN", "A").screen_name == "StandingsView"
    assert "Winter: green" in handheld.press("A", "X").text
    handheld.menu("Delete", "Keep it")
    assert len(handheld.records()) == 2
    handheld.choose("Delete", "Delete it").press("A").menu("Rematch")
    assert [(r["game"], r["finished"]) for r in handheld.records()] == [
        ("wingspan", False),
        ("wingspan", True),
    ]
    assert not any(sum(points for _, points in parts) for parts in handheld.game.parts())


def test_leaving_the_menu_returns_to_the_screen_beneath_it(handheld):
    before = handheld.start("bosk").press("RIGHT", "RIGHT").view
    assert handheld.menu("Turn the picture").press("B", "B").view is before


def test_a_short_toast_leaves_nothing_of_the_long_one_that_it_replaces(handheld):
    handheld.start("bosk", 2).press("A")
    handheld.context.ui.toast("A warning that is long enough to need a second line")
    handheld.session.save_due = True  # any work will do: it is drawn without a key
    handheld.run_until_idle()
    assert "A warning" in handheld.text
    handheld.context.ui.toast("Short")
    handheld.session.save_due = True
    handheld.run_until_idle()
    assert "Short" in handheld.text and "A warning" not in handheld.text


def test_set_up_starts_from_what_release_ca7d2ee_remembered(handheld):
    settings = handheld.context.store.settings
    settings.update(Section("bosk"), {"seats": 3, "size3": 9, "spring": "turns", "first_player": 3})
    settings.update(Section("arboretum"), {"edition": "z-man", "species": list(range(10))})
    options = handheld.choose("New game", "Bosk", "Start").game.options
    assert (options["size"], options["spring"], options["first_player"]) == (9, "turns", 0)
    assert "Board ◀ 12×12" in handheld.menu("Home").set_up("bosk", 4).point_at("Board").text
    game = handheld.press("B", "B").start("arboretum", 2).game
    assert (
        game.options["edition"] == "z-man"
        and len(game.species) == 6
        and 12 in game.possible_species()
    )


def test_an_option_that_does_not_matter_is_left_at_its_default(handheld):
    handheld.set_up("bosk", autumn="guide", any_tree=True).point_at("Autumn").press("LEFT")
    assert "Rounds 1-4" not in handheld.text
    assert handheld.choose("Start", "10×10").game.options["any_tree"] is False


def test_a_name_is_typed_and_mended(handheld):
    handheld.set_up("bosk").choose("Who is playing").press("X", "A", "X", *["A"] * 200)
    assert "200 letters at most" in handheld.text
    handheld.press(*["B"] * 197, "Y", "B")
    assert handheld.choose("Start", "10×10").game.names == ["AAa", "Blue"]


def test_the_page_can_send_any_screen_home_even_the_crash_screen(handheld):
    handheld.start("bosk").press("A").menu("Correct something").app.redirect(ToHome())
    assert "Continue Bosk" in handheld.press("DOWN").text and not handheld.context.session
    handheld.app.flows.throw(KeyError("anything"))
    assert handheld.screen_name == "Crash"
    handheld.app.redirect(ToHome())
    assert handheld.screen_name == "HomeMenu"


def test_a_view_that_warns_as_it_draws_does_so_once_under_a_long_toast(handheld):
    handheld.files["history/0000"] = b"damaged"
    handheld.choose("History").context.ui.redraw()
    assert [handheld.app.tick() for _ in range(3)] == [True, False, False]
    assert "Damaged games are kept" in handheld.words


def test_the_ending_is_shown_after_the_last_entry_but_not_after_a_redo(handheld):
    assert handheld.start("bosk").press("A").end_early().screen_name == "WinterExplanation"
    assert handheld.undo().redo().screen_name == "StandingsView"
    assert "Nothing to redo" in handheld.redo().text


def test_the_number_of_players_outlasts_a_power_off_on_the_set_up_screen():
    handheld = WatchedHandheld().choose("New game", "Bosk").press("DOWN", "RIGHT")
    assert handheld.restart().choose("New game", "Bosk").view.items[1].value == "3"

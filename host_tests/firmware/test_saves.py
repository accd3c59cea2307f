from random import Random

import pytest

from core import score
from core.photosynthesis.corrections import SetSun
from firmware.bosk.park_view import ROTATION
from firmware.saves.documents import VERSION
from firmware.saves.envelopes import envelope
from firmware.saves.history import History
from firmware.saves.journal import ENTRY, REDO, UNDO
from firmware.saves.saved_game import SavedGame
from host_tests.games import whole_game
from host_tests.handheld import WatchedHandheld, sheet, stored
from host_tests.released import Fixture
from tools.backup.merge import Merge
from tools.backup.record_copies import from_record
from tools.dev.rig.board.state import state_of
from tools.devices.in_memory import InMemory
from tools.replay import enter


def planted(trees):
    return WatchedHandheld().start("bosk", 4).press(*["A"] * trees)


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 0x10]) + data[at + 1 :]


def test_all_up_to_the_damage_is_offered_and_a_copy_set_aside():
    files = planted(30).files
    files["bosk.1"] = damaged = flipped(files["bosk.1"], 20)
    handheld = WatchedHandheld(files).press("A")
    assert "damaged" in handheld.words and 10 < len(handheld.press("A").game.trees) < 30
    assert handheld.files["damaged/0-bosk.1"] == damaged
    trees = len(handheld.press("A").game.trees)
    assert (
        len(handheld.restart().press("A").game.trees) == trees and "damaged" not in handheld.words
    )


def test_a_missing_segment_is_noticed():
    files = planted(32).files
    del files["bosk.0"]
    assert "damaged" in WatchedHandheld(files).press("A").words


def test_a_game_damaged_from_its_start_is_set_aside():
    files = planted(3).files
    files["bosk.game"] = b""
    handheld = WatchedHandheld(files).press("A")
    assert "set aside" in handheld.words and "damaged/0-bosk.0" in handheld.files


def test_saves_from_a_newer_version_are_left_alone():
    future = b"".join(envelope(VERSION + 1, b"anything"))
    files = {"bosk.game": future, "device.settings": future, "history/0000": future + future[1:3]}
    handheld = WatchedHandheld(files)
    assert "newer version" in handheld.words
    assert "newer version" in handheld.press("A").words
    assert "newer version" in handheld.press("B").start("bosk").words
    enter(handheld.press("B"), whole_game("wingspan-points")).press("B")
    assert files.items() <= handheld.files.items()


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room():
    handheld = planted(2)
    kept, handheld.files.full = dict(handheld.files), True
    assert "Storage is full" in handheld.press("A", "A").words
    assert "Not saved: do not switch off" in handheld.menu("Home").press("DOWN", "UP").text
    assert len(handheld.press("A").game.trees) == 4 and handheld.files == kept
    handheld.files.full = False
    assert len(WatchedHandheld(handheld.press("A").files).press("A").game.trees) == 5
    assert "Not saved" not in handheld.menu("Home").text


def test_a_finished_game_that_history_cannot_take_stays_under_continue():
    handheld = planted(2)
    handheld.files.full = True
    assert "Continue" in handheld.end_early().press("X", "B").words
    handheld.files.full = False
    assert "Everything is saved now" in handheld.choose("Settings").press("B").text
    assert "won with" in WatchedHandheld(handheld.files).choose("History").text


@pytest.mark.parametrize("spoil", [lambda data: flipped(data, 20), lambda _: b"", None])
@pytest.mark.parametrize("name", ["bosk.0", "bosk.1"])
def test_the_copy_in_history_wins_over_a_journal_that_is_damaged_or_cut_short(name, spoil):
    files = planted(30).end_early().files
    (whole,) = WatchedHandheld(files).records()
    assert "bosk.2" not in files
    files[name] = spoil and spoil(files[name])
    handheld = WatchedHandheld({name: data for name, data in files.items() if data is not None})
    assert handheld.records() == [whole]
    assert "History had all of it" in handheld.press("A").words
    assert handheld.press("A").game.finished() and handheld.restart().records() == [whole]
    assert handheld.press("A", "B").records() == [whole] and "Continue" not in handheld.text


def test_what_is_changed_in_history_outlives_the_journal_of_the_same_game():
    handheld = planted(2).end_early().restart().choose("History").press("A", "X")
    handheld.number(2026, 12, 25).press("B").menu("Who and when", "Counts").restart()
    assert "damaged" not in handheld.press("A").words
    (record,) = handheld.undo().restart().records()
    assert (record["date"], record["counts"], record["finished"]) == ("2026-12-25", False, False)


def test_a_journal_of_version_1_is_written_anew_by_its_first_entry():
    handheld = WatchedHandheld(Fixture(1).files)
    head = handheld.press("A").game.NAME + ".game"
    assert handheld.files[head][0] == 1
    state = state_of(handheld.redo().game)
    assert handheld.files[head][0] == VERSION
    assert state_of(handheld.restart().press("A").game) == state


def test_damage_in_history_costs_only_that_game():
    handheld = WatchedHandheld()
    for seed in (1, 2, 3):
        enter(handheld, whole_game("wingspan-points", seed)).press("B")
    pack = handheld.files["history/0000"]
    handheld.files["history/0000"] = pack = flipped(pack, len(pack) // 2)
    assert "Damaged games are kept" in handheld.choose("History").words
    enter(handheld.press("B"), whole_game("bosk-counts"))
    assert [record["number"] for record in handheld.records()] == [4, 3, 1]
    assert handheld.files["history/0000"].startswith(pack)


@pytest.mark.parametrize("kind", ["photosynthesis-shade", "arboretum", "bosk", "wingspan"])
def test_a_mangled_journal_opens_as_an_earlier_state_or_is_refused(kind):
    played, chance = enter(WatchedHandheld(), whole_game(kind)), Random(kind)
    log = played.session.timeline.log
    for _ in range(60):
        files = dict(played.files)
        name = chance.choice(sorted(files))
        at = chance.randrange(len(files[name]))
        files[name] = chance.choice(
            [files[name][:at], flipped(files[name], at), files[name] * 2, chance.randbytes(at)]
        )
        handheld = WatchedHandheld(files).press("A")
        if handheld.context.session:
            assert log.startswith(handheld.session.timeline.log)
        else:
            assert "set aside" in handheld.words
        assert all(score(record) for record in handheld.records())


@pytest.mark.parametrize("kind", ["photosynthesis-shade", "arboretum", "bosk", "wingspan"])
def test_nonsense_under_a_sound_checksum_never_stops_the_export(kind):
    files, chance = enter(WatchedHandheld(), whole_game(kind)).press("B").files, Random(kind)
    payload, lost = files["history/0000"][3:-6], 0
    for _ in range(60):
        mangled = b"".join(envelope(VERSION, flipped(payload, chance.randrange(len(payload)))))
        lost += not WatchedHandheld({"history/0000": mangled + mangled[1:3]}).records()
    assert 0 < lost < 60


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_what_a_release_stored_still_opens_whole(version):
    released = Fixture(version)
    files = released.files
    handheld = WatchedHandheld(files)
    released.assert_whole(handheld.records())
    released.assert_whole(released.records)
    assert [now["number"] for now in handheld.records()] == [r["number"] for r in released.records]
    merge = Merge(WatchedHandheld(files).context.store, [*map(from_record, released.records)], [])
    list(merge.steps())
    assert not merge.added and all("the later one" in line for line in merge.remarks())
    assert handheld.screen.brightness == 60
    for index in range(4):
        handheld = WatchedHandheld(files).seek(index).press("A")
        assert handheld.game.names[:2] == ["Ada", "Bo"]
        assert "Redone" in handheld.redo().words


def test_a_log_has_a_limit_past_which_the_game_can_only_be_undone_or_ended():
    handheld = WatchedHandheld().start("photosynthesis", mode="calculator")
    for _ in range(3000):  # two bytes each
        handheld.session.enter(SetSun(0))
    assert handheld.press("X").game.sun == 1
    assert "too long" in handheld.press("X").words and handheld.game.sun == 1
    assert handheld.undo().redo().game.sun == 1
    assert len(handheld.session.saved.log) == 6005
    assert handheld.end_early().number(5, 5, 0, 0, 1, 0).session.is_over()


def test_an_entry_that_makes_no_sense_cuts_the_game_short_before_it():
    handheld = planted(2)
    session = handheld.session
    session.journal.append(session.saved, [(ENTRY, bytes([0x80, 3, 30, 4, 0xC0 + 62, 99]))])
    assert "damaged" in handheld.restart().press("A").words
    assert len(handheld.press("A").game.trees) == 2 and "damaged/0-bosk.0" in handheld.files
    assert len(handheld.press("A").restart().press("A").game.trees) == 3


def test_a_damaged_game_stays_as_it_is_while_there_is_no_room_for_a_copy():
    files = planted(3).files
    files["bosk.0"] = files["bosk.0"][:-1]
    handheld = WatchedHandheld(files)
    handheld.files.full = True
    assert "too full to set it aside" in handheld.press("A").words
    assert handheld.press("A").screen_name == "HomeMenu" and handheld.files == files


@pytest.mark.parametrize(
    "data", [b"", b"".join(envelope(1, b"[]")), b"".join(envelope(1, b"{}")) + b"?"]
)
def test_damaged_settings_are_set_aside_each_time_under_a_new_name(data):
    files = {"device.settings": data, "damaged/1-device.settings": b"earlier"}
    handheld = WatchedHandheld(files)
    assert "Damaged settings were set aside" in handheld.words
    assert handheld.files == {
        "damaged/1-device.settings": b"earlier",
        "damaged/2-device.settings": data,
    }


def test_a_game_is_not_shelved_or_lost_when_history_cannot_take_it():
    handheld = planted(2).menu("Home").start("bosk", 4)
    handheld.files.full = True
    assert "nothing changed" in handheld.choose("Keep it in History").words
    assert len(handheld.choose("Continue that game").game.trees) == 2


def test_leaving_a_finished_game_warns_only_where_it_could_not_be_saved():
    for full in (False, True):
        handheld = planted(2)
        handheld.files.full = full
        assert ("not saved" in handheld.end_early().press("X", "B").words) == full


def test_damage_is_told_of_once_and_a_game_that_is_lost_leaves_continue():
    for name, offered in (("bosk.0", True), ("bosk.game", False)):
        files = planted(3).files
        files[name] = files[name][:-1]
        handheld = WatchedHandheld(files).press("A", "A").restart()
        assert ("Continue" in handheld.text) == offered
        assert "damaged" not in handheld.press("A").words


def test_a_setting_that_could_not_be_saved_holds_and_is_saved_later():
    handheld = WatchedHandheld()
    settings, handheld.files.full = handheld.context.store.settings, True
    settings.set(ROTATION.to(2))
    assert settings.trouble == "Storage is full: setting not saved"
    settings.forget()
    handheld.files.full = False
    settings.save_the_unsaved()
    assert WatchedHandheld(handheld.files).context.store.settings.get(ROTATION) == 2


def test_settings_are_written_again_after_a_restart_and_after_damage():
    for files in (
        WatchedHandheld().choose("Settings").press("LEFT").files,
        {"device.settings": b"?"},
    ):
        assert WatchedHandheld(
            WatchedHandheld(files).choose("Settings").press("DOWN", "RIGHT").files
        ).screen.flipped


def test_a_new_games_journal_never_takes_up_an_old_ones_segments():
    old = planted(32)
    stale = {name: data for name, data in old.files.items() if name[5:].isdigit()}
    new = old.menu("Home").start("bosk", 4).choose("Discard it").press("A")
    assert len(stale) > 1 and not stale.keys() & new.files.keys()
    assert (
        len(WatchedHandheld(new.files | stale).press("A").game.trees) == 1
    )  # as if cut before the sweep
    assert max(len(data) for data in stale.values()) <= 200


def test_what_was_undone_can_be_redone_after_the_journal_is_written_anew():
    handheld = planted(3)
    handheld.files.full = True
    handheld.undo()
    handheld.files.full = False
    assert len(handheld.undo().restart().press("A").redo().redo().game.trees) == 3


def test_a_game_whose_end_is_undone_just_before_the_power_goes_leaves_history():
    handheld = planted(2).end_early()
    filed = handheld.files["history/0000"]
    handheld.undo().files["history/0000"] = filed
    assert "history/0000" not in handheld.restart().press("A").files


def test_a_number_is_never_given_that_a_newer_versions_game_may_have():
    future = b"".join(envelope(VERSION + 1, b"anything"))
    assert (
        WatchedHandheld({"history/0001": future + future[1:3]}).start("bosk").session.saved.number
        == 64
    )


@pytest.mark.parametrize("tag", [UNDO, REDO, ord("?")])
def test_a_step_that_cannot_be_taken_is_damage(tag):
    handheld = planted(0)
    handheld.session.journal.append(handheld.session.saved, [(tag, b"")])
    assert "damaged" in handheld.restart().press("A").words


@pytest.mark.parametrize("has_been_listed", [False, True])
def test_a_file_of_history_that_has_been_emptied_is_reported(has_been_listed):
    handheld = stored(sheet(number=1), sheet(number=40))
    handheld.choose(*["History"] * has_been_listed).files["history/0000"] = b""
    for _ in range(2):
        assert "Damaged games are kept" in handheld.restart().choose("History").words


@pytest.mark.parametrize("name", ["Ada", "},9,", '"],[],{},9,"', "\\"])
@pytest.mark.parametrize("rows", [None, [{"a": 1}, {"b": 2}], [{}, 9]])
def test_a_game_is_found_by_its_number_whatever_stands_before_that(name, rows):
    history = History(InMemory({}))
    for number in (3, 7, 5):
        saved = SavedGame("pad", [name], [0], {"rows": rows})
        saved.number, saved.note = number, f"game {number}"
        history.put(saved)
    notes = [getattr(history.find(number), "note", None) for number in (3, 5, 7, 9)]
    assert notes == ["game 3", "game 5", "game 7", None]
    assert [saved.number for saved in history.games()] == [7, 5, 3]

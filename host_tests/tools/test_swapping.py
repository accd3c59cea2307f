"""Two devices that are changed apart, and then swap backups."""

import json
import shutil

import pytest

from host_tests.club import game
from host_tests.devices import Device, edit, records_in, stats, swap
from host_tests.handheld import run, stored, written


def totals(record):
    return [player["total"] for player in record["players"]]


def names(record):
    return [player["name"] for player in record["players"]]


def give(seat, total):
    return lambda record: record["players"][seat].update(total=total)


def tables(device):
    return sorted((record["id"], *names(record)) for record in device.counted())


def roster(device):
    return [item.label for item in device.on().choose("Club", "People").view.items]


def rename(old, new):
    return lambda handheld: handheld.rename(old, new)


def merge(name, into):
    return lambda on: on.choose("Club", "People", name, "Merge", into, "Merge them")


def delete(number, answer="Delete it"):
    def pressing(handheld):
        handheld.device.storage.is_short = lambda: answer != "Delete it"
        handheld.open_past_game(number).menu("Delete", answer)

    return pressing


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def a(tmp_path, out):
    """Ada has beaten Bo, and Cy has beaten Di. That has been pulled."""
    device = Device(tmp_path / "a")
    device.push(
        game("Ada", 30, "Bo", 20, id="x", number=1), game("Cy", 9, "Di", 5, id="y", number=2)
    )
    device.pull(out)
    return device


@pytest.fixture
def b(tmp_path, a, out):
    device = Device(tmp_path / "b")
    device.push(out)
    return device


@pytest.fixture
def clashed(a, b):
    swap(a.correct(give(0, 10)), b.correct(give(1, 25)))
    return [record for record in a.records() if record["id"] == "x"]


def test_a_clash_counts_once_as_the_same_copy_everywhere_and_the_other_is_kept(a, b, out, clashed):
    assert sorted(map(totals, clashed)) == [[10, 20], [30, 25]]
    assert [record.get("counts", True) for record in clashed] == [True, False]
    assert a.records() == b.records() and a.on().ladder() == b.on().ladder()
    b.pull(out)
    assert len(records_in(out)) == 3 and stats(out) == a.on().ladder()
    assert "2 versions" in a.on().choose("History").text
    assert "Differs: scores" in a.on().choose("History").press("DOWN").text


@pytest.mark.parametrize("at", [0, 1])
def test_the_tables_choice_travels_and_outlives_the_backups_from_before_it(a, b, out, clashed, at):
    b.pull(out)
    a.use(lambda on: on.open_past_game(1).take(at).choose("Keep this one"))
    swap(a, b)
    for device in (a, b):
        device.push(out)
        assert [totals(r) for r in device.records() if r["id"] == "x"] == [totals(clashed[at])]
    b.pull(out)
    assert stats(out) == a.on().ladder()


def test_one_press_too_many_chooses_no_version(a, clashed):
    before = a.files["clashes/1"]
    assert a.use(lambda on: on.open_past_game(1).press("A", "A", "B")).files["clashes/1"] == before


def test_a_version_is_chosen_by_making_its_record_count(a, clashed):
    a.push(clashed[1] | {"counts": True})
    assert [totals(record) for record in a.records() if record["id"] == "x"] == [totals(clashed[1])]


def test_a_version_that_lost_does_not_count_until_the_other_arrives(tmp_path, clashed):
    new = Device(tmp_path / "new")
    new.push(clashed[1])
    assert not new.counted() and new.on().ladder() == []
    new.push(clashed[0])
    assert new.records() == clashed


def test_changes_to_different_things_merge(a, b):
    a.correct(give(0, 10)).correct(lambda record: record.update(note="close"))
    b.use(lambda on: on.open_past_game(1).menu("Who and when", "Date").number(2026, 3, 4))
    b.use(lambda on: on.open_past_game(1).menu("Who and when", "Ada", "Bo").choose("Counts"))
    swap(a, b)
    (merged,) = [record for record in a.records() if record["id"] == "x"]
    assert (totals(merged), names(merged)) == ([10, 20], ["Bo", "Ada"]) and merged in b.records()
    assert (merged["date"], merged["note"], merged["counts"]) == ("2026-03-04", "close", False)


@pytest.mark.parametrize("total", range(31, 37))
def test_players_that_were_put_in_another_order_never_take_each_others_scores(a, b, total):
    swap(a.correct(lambda record: record["players"].reverse()), b.correct(give(0, total)))
    found = [dict(zip(names(r), totals(r))) for r in a.records() if r["id"] == "x"]
    assert sorted(each["Ada"] for each in found) == [30, total] and a.records() == b.records()


def test_a_backup_from_many_changes_ago_changes_nothing(a, out):
    for total in range(40, 80):
        a.correct(give(0, total))
    before = a.use(rename("Ada", "Eve")).files
    a.push(out)
    assert a.files == before and len(a.records()) == 2


@pytest.mark.parametrize("only_the_records", [False, True])
def test_a_renaming_reaches_games_that_its_device_never_saw(a, b, out, only_the_records):
    b.push(game("Ada", 1, "Cy", 2, id="z"))
    a.use(rename("Ada", "Eve")).pull(out)
    assert "Ada is now Eve." in b.push(*sorted(out.glob("*.json")) if only_the_records else [out])
    assert tables(b) == [("x", "Eve", "Bo"), ("y", "Cy", "Di"), ("z", "Eve", "Cy")]
    swap(a, b)
    assert roster(a) == roster(b) == ["Bo", "Cy", "Di", "Eve"] and tables(a) == tables(b)


def test_a_name_that_was_given_up_can_be_somebody_elses(a, b):
    b.push(game("Ada", 1, "Cy", 2, id="z"))
    a.use(rename("Ada", "Eve"))
    a.use(lambda on: on.set_up("wingspan", detail="totals").seat("Ada", "Eve").begin().number(2, 1))
    swap(a, b)
    plays = {name: plays for name, _, plays in b.on().ladder()}
    assert (plays["Ada"], plays["Eve"]) == (1, 3) and a.on().ladder() == b.on().ladder()


def test_two_people_can_exchange_names(a, b):
    swap(a.use(rename("Ada", "T")).use(rename("Cy", "Ada")).use(rename("T", "Cy")), b)
    assert tables(b) == [("x", "Cy", "Bo"), ("y", "Ada", "Di")]


def test_crossed_renamings_settle_on_one_name(a, b):
    swap(a.use(rename("Ada", "Ann")), b.use(rename("Ada", "Ava")))
    assert tables(a) == tables(b) and roster(a) == roster(b) and len(a.records()) == 2
    assert tables(a)[0] in (("x", "Ann", "Bo"), ("x", "Ava", "Bo"))


def test_two_people_who_are_given_one_name_stay_two(a, b):
    assert "so one is Zed 2" in swap(a.use(rename("Ada", "Zed")), b.use(rename("Cy", "Zed")))
    assert tables(a) == tables(b) == [("x", "Zed", "Bo"), ("y", "Zed 2", "Di")]


def test_a_merge_arrives_whole_even_where_both_have_sat_in_one_game(a, b):
    b.push(game("Cy", 1, "Ada", 2, id="z"))
    swap(a.use(merge("Cy", "Ada")), b)
    assert tables(a) == tables(b) == [("x", "Ada", "Bo"), ("y", "Ada", "Di"), ("z", "Ada", "Ada")]
    assert roster(a) == roster(b) == ["Ada", "Bo", "Di"] and a.on().ladder()[0][::2] == ("Ada", 3)


def test_people_who_are_merged_into_each_other_are_one(a, b):
    swap(a.use(merge("Cy", "Ada")), b.use(merge("Ada", "Cy")))
    assert roster(a) == roster(b) == ["Ada", "Bo", "Di"]
    swap(a, b.use(rename("Ada", "Eve")))
    assert tables(a) == tables(b) == [("x", "Eve", "Bo"), ("y", "Eve", "Di")]


def test_a_name_a_colour_and_a_mark_merge(a, b, out):
    a.use(rename("Ada", "Eve")).use(lambda on: on.choose("Club", "People", "Eve", "Mark").type("Q"))
    b.use(lambda on: on.choose("Club", "People", "Ada", "Colour", "Colour"))
    swap(a, b)
    for device in (a, b):
        device.push(out)
        items = device.on().choose("Club", "People", "Eve").view.items
        assert [item.value for item in items[2:4]] == ["yellow", "Q"]


def test_a_name_in_a_record_is_whoever_has_it_now_or_had_it_first(a):
    a.use(rename("Ada", "Eve")).push(
        game("eve", 1, "Di", 2, id="v"), game("Ada", 1, "Di", 2, id="w")
    )
    a.correct(lambda record: record["players"][0].update(name="Eve"), number=2)
    assert [table[1] for table in tables(a)] == ["Eve"] * 4


@pytest.mark.parametrize("zipped", [False, True])
def test_a_deleted_game_stays_deleted_until_its_own_file_restores_it(a, b, out, zipped):
    backup = shutil.make_archive(out, "zip", out) if zipped else out
    assert "Left out 1 deleted game" in a.use(delete(1)).push(backup)
    assert "Game 1 (Wingspan) was deleted on another device" in swap(a, b)
    assert tables(a) == tables(b) == [("y", "Cy", "Di")] and len(b.records()) == 2
    assert "Deleted on another device" in b.on().choose("History").press("DOWN").text
    shared = out.with_name("shared")
    shutil.copytree(out, shared)
    a.pull(shared)
    assert stats(shared) == a.on().ladder() == b.on().ladder() and len(records_in(shared)) == 2
    a.push(shared / "0001-wingspan.json")
    assert "Game 1 (Wingspan) is restored" in swap(a, b)
    b.push(shared)
    b.pull(shared)
    assert len(tables(a)) == 2 and tables(a) == tables(b) and stats(shared) == b.on().ladder()


def test_a_game_that_was_deleted_elsewhere_can_be_restored_from_history(a, b):
    swap(a.use(delete(1)), b.correct(give(0, 10)))
    swap(a, b.use(lambda on: on.open_past_game(1).menu("Restore")))
    assert sorted(map(totals, a.counted())) == [[9, 5], [10, 20]]


def test_a_game_that_was_deleted_to_make_room_still_counts_elsewhere(a, b, out):
    swap(a.use(delete(1, "Only to make room")), b)
    a.pull(out)
    assert len(a.records()) == 1 and len(b.counted()) == 2 and stats(out) == b.on().ladder()
    assert a.push(out / "0001-wingspan.json").startswith("Added 1 game")


def test_discarding_a_game_in_play_leaves_its_finished_copy_counting(a, b):
    swap(a.use(lambda on: on.start("bosk").press("A")), b)
    a.use(lambda on: on.start("bosk").choose("Discard it"))
    swap(a, b)
    assert [record["game"] for record in a.records()].count("bosk") == 1
    swap(a, b.use(lambda on: on.choose("Continue").end_early().press("X", "B")))
    assert [r["game"] for r in a.counted() if r["finished"]].count("bosk") == 1


def test_damage_to_the_notes_of_deletions_costs_only_that_note(a, out):
    notes = a.use(delete(1)).use(delete(2)).folder / "saves/deletions"
    notes.write_bytes(b"?" + notes.read_bytes()[1:])
    assert "deleted games is damaged" in a.pull(out.with_name("other"))
    a.push(out)
    assert tables(a) == [("x", "Ada", "Bo")]


def test_a_damaged_game_that_is_restored_counts_once(a, out):
    history, before = a.folder / "saves/history/0000", a.on().ladder()
    history.write_bytes(history.read_bytes().replace(b"Ada", b"Adb"))
    assert "has been set aside" in a.push(out) and "damaged/0-history-0000" in a.files
    assert a.on().ladder() == before and "Damaged" not in a.on().choose("History").words
    assert [record["number"] for record in a.records()] == [2, 1]


@pytest.mark.parametrize(
    "harm", [lambda text: text[:-1], lambda text: text.replace("/", "//"), str.upper]
)
def test_a_revision_that_has_been_altered_is_as_none(a, out, harm):
    edit(
        out / "0001-wingspan.json", lambda record: record.update(revision=harm(record["revision"]))
    )
    assert a.push(out) == "Added 0 games; 2 already there\n"


def test_stats_goes_on_without_a_settings_file_that_was_edited(out, a):
    edit(out / "settings.tallygrove", lambda found: found.update(deleted=[["wingspan", "x", 1, 1]]))
    status, said, errors = run("stats", out, "--json")
    assert not status and len(json.loads(said)["players"]) == 4 and "has been edited" in errors


@pytest.mark.parametrize("toggled", [[], [1], [2], [1, 2], [2, 2]])
def test_games_of_an_old_device_that_share_an_id_stay_as_many_games(tmp_path, toggled):
    table = stored(game("Ada", 1, number=1), game("Bo", 1, number=2))
    history = table.context.store.history()
    for saved in list(history.games()):
        saved.id = "00000000"
        history.put(saved)
    for number in toggled:
        table.restart().open_past_game(number).menu("Who and when", "Counts")
    device = Device(tmp_path / "a", table)
    swap(device)
    found = sorted((record["id"], *names(record)) for record in device.records())
    assert found == [("00000000", "Ada"), ("00000000#2", "Bo")]
    counted = {record["number"] for record in device.counted()}
    assert counted == {number for number in (1, 2) if not toggled.count(number) % 2}


@pytest.mark.parametrize(
    ("record", "count", "cause"),
    [
        (lambda n: game(*[x for s in range(8) for x in (f"{n}-{s}", s)]), 51, "408 people"),
        (lambda n: game(chr(0x4E00 + n) * 200, 1), 11, "6600 bytes of people's names"),
        (lambda n: game("Ada", 1, name="pad", title=f"Game {n}"), 501, "501 titles"),
    ],
)
def test_a_club_that_a_board_could_not_hold_is_refused_first(tmp_path, record, count, cause):
    files = [written(tmp_path, record(n), f"{n}.json") for n in range(count)]
    status, _, errors = run("push", *files, "--flash", tmp_path / "a")
    assert status == 2 and cause in errors and not (tmp_path / "a").exists()


def test_a_roster_holds_only_as_many_long_names_as_it_has_room_for():
    table = stored(*[game(chr(0x4E00 + n) * 200, 1, number=n + 1) for n in range(70)])
    assert (
        len(table.choose("Club", "People").view.items) == 6 and len(table.restart().ladder()) == 70
    )


def test_what_is_changed_after_a_clash_holds_for_whichever_version_is_chosen(a, clashed):
    a.use(
        lambda on: on.open_past_game(1).press("B").menu("Who and when", "Date").number(2026, 3, 4)
    )
    a.use(lambda on: on.open_past_game(1).take(1).choose("Keep this one"))
    assert [(totals(r), r["date"]) for r in a.records() if r["id"] == "x"] == [
        (totals(clashed[1]), "2026-03-04")
    ]

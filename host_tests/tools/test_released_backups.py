"""The saves and backups of both releases, as those releases wrote them, in today's merges."""

import pytest

from host_tests.club import reference
from host_tests.devices import Device, edit, stats, swap
from host_tests.handheld import WatchedHandheld
from host_tests.released import RELEASES, backup_of

each_release = pytest.mark.parametrize("released", RELEASES.values(), ids=RELEASES)


def device_of(folder, released):
    return Device(
        folder, WatchedHandheld({n: bytes.fromhex(d) for n, d in released["files"].items()})
    )


def birds(record):
    return [player["birds"] for player in record["players"]]


def ladder_of(given):
    """Two games are from 2025. The first undated one comes next, and the other after game 2."""
    played = [given[at] for at in (3, 4, 0, 1, 2)]
    by_totals = [{"players": [p | {"total": p["birds"]} for p in r["players"]]} for r in played]
    figures = sorted(reference(by_totals).values(), key=lambda each: -each[1])
    return [(name, int(rating + 0.5), plays) for name, rating, plays, _ in figures]


@each_release
def test_saves_and_backups_give_one_ladder_in_the_order_of_play(tmp_path, released):
    old, new = device_of(tmp_path / "old", released), Device(tmp_path / "new")
    backup = backup_of(tmp_path / "backup", released)
    for file in sorted(backup.iterdir(), reverse=True):
        new.push(file)
    for device in (old, new):
        assert device.on().ladder() == stats(backup) == ladder_of(released["given"])
        assert device.on().past_games() == [3, 2, 1, 5, 4]
    swap(old, new)
    assert len(old.records()) == len(new.records()) == 5


@each_release
def test_an_old_undated_game_stays_in_its_place_when_an_earlier_one_goes(tmp_path, released):
    old = device_of(tmp_path / "old", released)
    old.use(lambda on: on.open_past_game(2).menu("Delete", "Delete it"))
    follows = {record["number"]: record.get("follows") for record in old.records()}
    assert follows == {1: "2026-12-25 00:00:00", 3: "2027-01-09 20:00:00", 4: None, 5: None}


@each_release
def test_an_old_backup_undoes_nothing(tmp_path, released):
    old = device_of(tmp_path / "old", released).use(lambda on: on.rename("Ada", "Eve"))
    old.correct(lambda record: record["players"][1].update(birds=50))
    old.use(lambda on: on.open_past_game(2).menu("Who and when", "Date").number(2026, 1, 1))
    old.use(lambda on: on.open_past_game(3).menu("Who and when", "Cy", "Bo").choose("Counts"))
    before = old.records()
    old.push(backup_of(tmp_path / "backup", released))
    assert old.records() == before and "Ada" not in old.on().choose("Club", "People").text


@each_release
def test_an_old_record_can_still_be_corrected_or_is_kept_as_a_version(tmp_path, released):
    old, backup = device_of(tmp_path / "old", released), backup_of(tmp_path / "backup", released)
    edit(backup / "0001-wingspan.json", lambda record: record["players"][1].update(birds=50))
    old.push(backup)
    has_revisions = "revision" in released["backup"]["0001-wingspan.json"]
    expected = [[30, 50]] if has_revisions else [[30, 20], [30, 50]]
    assert [birds(record) for record in old.records() if record["id"] == "one"] == expected


@each_release
def test_a_record_without_an_id_matches_one_game_that_a_release_made_of_it(tmp_path, released):
    old, new = device_of(tmp_path / "old", released), Device(tmp_path / "new")
    ids, given = [record["id"] for record in old.records()], released["given"]
    assert old.push(*given).startswith("Added 0 games; 5 already there")
    twins = [given[3] | {"number": number} for number in (2, 4, 9)]
    assert [old.push(twin)[:7] for twin in twins * 2] == ["Added 1", "Added 0", "Added 1"] + [
        "Added 0"
    ] * 3
    new.push(*given, *twins)
    swap(old, new)
    for device in (old, new):
        assert len(device.records()) == 7 and set(ids) < {
            record["id"] for record in device.records()
        }


@each_release
def test_a_deleted_game_does_not_come_back_with_the_record_that_it_was_made_of(tmp_path, released):
    old = device_of(tmp_path / "old", released)
    for number in (4, 5):
        old.use(lambda on, number=number: on.open_past_game(number).menu("Delete", "Delete it"))
    assert "Left out 2 deleted games" in old.push(*released["given"])


@pytest.mark.parametrize("state", ["clash", "crossed"])
def test_two_games_that_release_9b17045_made_of_a_clash_are_one_that_counts(tmp_path, state):
    released = RELEASES["9b17045"][state]
    old, new = device_of(tmp_path / "old", released), Device(tmp_path / "new")
    backup = backup_of(tmp_path / "backup", released)
    new.push(backup)
    old.push(backup)
    for device in (old, new):
        versions = [record for record in device.records() if record["id"] == "one"]
        assert sorted(map(birds, versions)) == [[12, 20], [31, 20]] and len(device.counted()) == 5
        assert state == "crossed" or birds(versions[0]) == [12, 20]
        assert len(device.on().past_games()) == 5
        assert device.on().ladder() == stats(backup)

"""The rules by which devices share a club, over seeded runs. `make soak` does many more runs."""

import os

import pytest

from host_tests.club_model import DATE, SCORE, THIRD, Evenings, counting, values
from host_tests.devices import records_in, stats

RUNS = int(os.environ.get("TALLYGROVE_CLUB_RUNS", "6"))


def content(record):
    return {key: value for key, value in record.items() if key not in ("number", "revision")}


def roster(device):
    people = device.on().choose("Club", "People").view
    return [
        (item.label, people.club.roster.colour(who))
        for item, who in zip(people.items, people.people)
    ]


def lasting_files(club, device):
    """A device that dropped a game forgets a restoring, and may note the deletion again."""
    files = {name: data for name, data in device.files.items() if not name.startswith("ladders/")}
    return files | ({"deletions": None} if club.dropped[device] else {})


def assert_each_game_is_as_the_model_has_it(club, records, heard, game_id, is_a_folder=False):
    versions = [record for record in records if record["id"] == game_id]
    # A folder keeps the file of a version that the table has dropped.
    has_spares = is_a_folder and any(club.chosen[game_id, thing] for thing in (SCORE, DATE, THIRD))
    in_use = [version for version in versions if not (has_spares and "clash" in version)]
    is_deleted, is_uncounted = [heard.changes(m, game_id) % 2 for m in ("deleted", "counts")]
    assert len(counting(versions)) == (not is_deleted and not is_uncounted)
    assert all(("deleted" in version) == is_deleted for version in in_use)
    for thing in values(versions[0]) if versions else ():
        found, live = {values(version)[thing] for version in versions}, club.live[game_id, thing]
        # A choice is a change too, so it may clash with one that the chooser had not seen.
        assert live <= found
        assert {values(each)[thing] for each in in_use} <= live | club.chosen[game_id, thing]


def assert_each_person_has_one_name_of_their_own(club, records, heard):
    names = {}
    for record in records:
        for founder, player in zip(club.seats[record["id"]], record["players"]):
            # A merge makes a person's second seat a guest's, which may keep the name of that day.
            if not player.get("guest"):
                assert names.setdefault(founder, player["name"]) == player["name"]
    if heard.changes("merged", "Ed"):
        merged, into = names.pop("Ed", None), heard["merged", "Ed"][1]
        assert not merged or not into <= names.keys() or merged in [names[each] for each in into]
    assert len(set(names.values())) == len(names)
    for founder, name in names.items():
        assert name.split()[0] in {
            n.split()[0] for n in heard.get(("name", founder), (0, {founder}))[1]
        }


@pytest.mark.parametrize("seed", range(RUNS))
def test_devices_agree_whatever_the_order(tmp_path, seed):
    club = Evenings(tmp_path, seed).run(36)
    club.swap_all()
    heard, in_the_folder = club.heard[club.shared], list(records_in(club.shared).values())
    everything = sorted(map(content, counting(in_the_folder)), key=lambda record: record["id"])
    assert sorted(stats(club.shared)) == club.expected_ladder(in_the_folder)
    for game_id in club.seats:
        assert_each_game_is_as_the_model_has_it(club, in_the_folder, heard, game_id, True)
    for device in club.devices:
        records, kept = (
            device.records(),
            [r for r in everything if r["id"] not in club.dropped[device]],
        )
        assert sorted(map(content, counting(records)), key=lambda record: record["id"]) == kept
        for game_id in club.seats.keys() - club.dropped[device]:
            assert_each_game_is_as_the_model_has_it(club, records, heard, game_id)
        assert_each_person_has_one_name_of_their_own(club, records, heard)
        club.assert_the_ladder_is_right(device)
        assert roster(device) == roster(club.devices[0])
        before = lasting_files(club, device)
        for backup in club.chance.sample(club.backups, 3):
            device.push(backup)
        assert lasting_files(club, device) == before

"""A whole device as each version of the saves stored it, and a backup that each release made."""

import json

from core import score
from host_tests.handheld import scores, written
from tools.common.paths import ROOT

SAVES_OF = {"ca7d2ee": 1, "9b17045": 4}
RELEASES = {
    name: json.loads((ROOT / f"host_tests/fixtures/backup-{name}.json").read_bytes())
    for name in SAVES_OF
}


def backup_of(folder, released):
    folder.mkdir()
    for name, content in released["backup"].items():
        written(folder, content, name)
    return folder


def assert_whole_backup(released, records):
    """These are the games that the release was given, in any order."""
    found, given = (
        sorted([(player["name"], player["birds"]) for player in each["players"]] for each in games)
        for games in (records, released["given"])
    )
    assert found == given


class Fixture:
    def __init__(self, version):
        stored = json.loads((ROOT / f"host_tests/fixtures/saves-{version}.json").read_bytes())
        self.files = {name: bytes.fromhex(text) for name, text in stored["files"].items()}
        self.records, self._scores = stored["records"], stored["scores"]
        for record, own in zip(self.records, self._scores):
            for player, then in zip(record["players"], own):
                if player.get("total", 0) is None:
                    then[0], then[2] = None, {}  # A total that nobody had entered used to be 0.

    def assert_whole(self, records):
        """These are its games, in any order, with the scores that they had then."""
        found = sorted([each["number"], scores(score(each))] for each in records)
        expected = sorted([then["number"], own] for then, own in zip(self.records, self._scores))
        assert json.loads(json.dumps(found)) == expected

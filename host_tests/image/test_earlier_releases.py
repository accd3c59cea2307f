"""The saves and backups of each release, on each chip's image and over its cable."""

import pytest

from host_tests.devices import records_in
from host_tests.handheld import WatchedHandheld, run
from host_tests.image.playing import play_beside_the_simulator
from host_tests.image.usb import plugged_in
from host_tests.released import RELEASES, SAVES_OF, Fixture, assert_whole_backup, backup_of
from tools.dev.emulator import storage
from tools.dev.emulator.pico import Pico

_STORAGE = {"image": storage.PICO, "pico_2_image": storage.PICO_2}

pytestmark = [
    pytest.mark.image,
    pytest.mark.parametrize("release", RELEASES),
    pytest.mark.parametrize("built", _STORAGE),
]


def pulled(pico, folder):
    with plugged_in(pico) as port:
        assert run("pull", "--port", port, "--to", folder)[0] == 0
    return records_in(folder).values()


def test_its_saves_are_pulled_whole_and_open(request, tmp_path, built, release):
    released = Fixture(SAVES_OF[release])
    keys = WatchedHandheld(released.files).choose("History").press("A", "B", "B").keys
    flash = storage.flash_with(storage.in_saves(released.files), _STORAGE[built])
    with Pico(request.getfixturevalue(built), flash) as pico:
        pico.switch_on()
        released.assert_whole(pulled(pico, tmp_path / "untouched"))
        assert storage.saves(pico.flash(), _STORAGE[built]) == released.files
        pico.switch_on()
        pico.console = b""
        play_beside_the_simulator(pico, [*keys, "UP", "UP", "A"], released.files)
        released.assert_whole(pulled(pico, tmp_path / "opened"))


def test_its_backup_is_pushed_opens_and_is_pulled_whole(request, tmp_path, built, release):
    backup = backup_of(tmp_path / "backup", RELEASES[release])
    with Pico(request.getfixturevalue(built)) as pico:
        pico.switch_on()
        with plugged_in(pico) as port:
            assert run("push", backup, "--port", port)[1].startswith("Added 5")
        pico.switch_on()
        pico.console, saves = b"", storage.saves(pico.flash(), _STORAGE[built])
        table = (
            WatchedHandheld(saves).choose("History").press("A", "B", "B").choose("Club", "Ladder")
        )
        play_beside_the_simulator(pico, table.keys, saves)
        assert_whole_backup(RELEASES[release], pulled(pico, tmp_path / "out"))

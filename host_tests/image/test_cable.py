"""Real mpremote and our commands, over the emulated chip's own USB."""

import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

from core import score
from host_tests.drives import Drives
from host_tests.games import whole_game
from host_tests.handheld import WatchedHandheld, run, scores, sheet, written
from host_tests.image.playing import simulate
from host_tests.image.usb import plugged_in
from host_tests.released import Fixture
from host_tests.waiting import HUNG_AFTER_S
from tools.dev.emulator import storage
from tools.dev.emulator.pico import Pico
from tools.dev.rig.panel import as_sent
from tools.image import uf2

pytestmark = pytest.mark.image
DEPLOY = ("deploy", "--board", "pico-lcd13")


@pytest.fixture
def drive(tmp_path, monkeypatch):
    folder = tmp_path / "RPI-RP2"
    folder.mkdir()
    Drives(monkeypatch).folders.append(folder)
    return folder


def shows_home(pico, saves):
    return pico.picture() == as_sent(simulate(pico, [], saves).pictures[-1])


def test_push_then_pull_and_the_app_starts_again(image, tmp_path):
    record = whole_game("bosk-counts")
    with Pico(image) as pico:
        pico.switch_on()
        pico.play(["A", "DOWN", "A", "A", "A"])  # a game of Arboretum
        with plugged_in(pico) as port:
            assert run("push", written(tmp_path, record), "--port", port)[1].startswith("Added 1")
        with plugged_in(pico) as port:
            assert "Wrote 2 games" in run("pull", "--port", port, "--to", tmp_path / "out")[1]
        assert shows_home(pico, storage.saves(pico.flash()))
    pulled = json.loads((tmp_path / "out/0002-bosk.json").read_text())
    assert scores(score(pulled)) == scores(score(record))


def test_a_push_that_would_not_fit_writes_nothing(image, tmp_path):
    flash = storage.flash_with({"other.bin": bytes(1250 << 10)})
    for number in range(1, 30):
        written(tmp_path, sheet(number=number, note=f"{number:6}" * 1000), f"{number}.json")
    with Pico(image, flash) as pico:
        pico.switch_on()
        with plugged_in(pico) as port:
            status, _, errors = run("push", tmp_path, "--port", port)
        assert status and "cannot hold this history" in errors
        assert not storage.saves(pico.flash())


def test_ctrl_c_gives_a_traceback_with_lines_and_a_repl_that_imports_from_storage(image):
    with Pico(image, storage.flash_with({"mine.py": b"ANSWER = 6 * 7"})) as pico:
        pico.switch_on()
        assert pico.evaluate("import mine\nprint(mine.ANSWER)") == "42"
        assert b'File "firmware/main.py", line ' in pico.console
        assert b"KeyboardInterrupt" in pico.console


def test_mpremote_itself_lists_the_storage_after_its_soft_reset(image):
    with Pico(image, storage.flash_with({"mine.txt": b"kept"}, storage.PICO_W)) as pico:
        pico.switch_on()
        with plugged_in(pico) as port:
            words = ["connect", port, "soft-reset", "cat", "mine.txt"]
            said = subprocess.check_output(
                [sys.executable, "-m", "mpremote", *words], timeout=HUNG_AFTER_S
            )
    assert said.strip() == b"kept"


def test_mpremote_copies_runs_and_mounts(image, tmp_path):
    (tmp_path / "mine.py").write_text("ANSWER = 6 * 7")
    copying = ["cp", tmp_path / "mine.py", ":copy.py", "+", "exec", "import copy", "+", "df"]
    mounting = ["mount", tmp_path, "exec", "import mine; print(mine.ANSWER + copy.ANSWER)"]
    with Pico(image) as pico:
        pico.switch_on()
        with plugged_in(pico) as port:
            command = [sys.executable, "-m", "mpremote", "connect", port, *copying, *mounting]
            said = subprocess.check_output(command, timeout=HUNG_AFTER_S)
    assert b"84" in said.split()


def test_b_held_at_power_on_stops_at_the_repl(image):
    with Pico(image) as pico:
        pico.switch_on(holding=["B"])
        assert b"B is held" in pico.console and pico.console.endswith(b">>> ")


def test_pull_names_storage_that_cannot_be_read(image, tmp_path):
    with Pico(image, bytes(storage.FLASH_BYTES)) as pico:
        pico.switch_on()
        with plugged_in(pico) as port:
            status, _, errors = run("pull", "--port", port, "--to", tmp_path)
    assert status == 2 and "another program's data, or is damaged" in errors


def test_the_image_goes_onto_a_stock_board_over_the_cable_and_its_games_stay(stock, image, drive):
    saves = WatchedHandheld().start("arboretum").press("A").files
    with Pico(stock, storage.flash_with(storage.in_saves(saves))) as pico:
        pico.switch_on()
        with plugged_in(pico, drive) as port:
            assert run(*DEPLOY, "--image", image, "--port", port)[0] == 0
        assert (drive / "tallygrove.uf2").read_bytes() == image.read_bytes()
        pico.install(image)
        pico.switch_on()
        assert shows_home(pico, saves)


def test_a_plain_deploy_updates_the_image_of_a_board_that_has_it(image, drive):
    with Pico(image) as pico:
        pico.switch_on()
        with plugged_in(pico, drive) as port:
            assert run(*DEPLOY, "--port", port)[0] == 0
        assert all(name.startswith("saves-reserve/") for name in storage.files(pico.flash()))
    assert b"hal/boards/pico_lcd13.py" in uf2.read(drive / "tallygrove.uf2")[0]


@pytest.mark.parametrize(("answer", "installs"), [("y", True), ("", False)])
def test_a_plain_deploy_offers_the_image_to_a_stock_rp2040(
    stock, drive, monkeypatch, answer, installs
):
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr("builtins.input", lambda _: answer)
    saves = storage.in_saves(Fixture(4).files)
    with Pico(stock, storage.flash_with(saves)) as pico:
        pico.switch_on()
        with plugged_in(pico, drive) as port:
            status = run(*DEPLOY, "--port", port)[0]
        assert storage.files(pico.flash()) == saves
    assert (status == 0, (drive / "tallygrove.uf2").exists()) == (installs, installs)

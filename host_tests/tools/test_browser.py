import json
import zipfile
from datetime import datetime

import pytest
from PIL import Image
from playwright.sync_api import expect

from core import score
from firmware.saves.setting_list import FLIPPED
from host_tests.devices import Device
from host_tests.games import whole_game
from host_tests.handheld import WatchedHandheld, scores, written
from host_tests.released import RELEASES, SAVES_OF, Fixture, assert_whole_backup, backup_of
from host_tests.tools.browsing import download_all, load, press, shows
from tools.dev.page_driver import PHONE, opened, ready, touch
from tools.replay import enter, plan
from tools.sim import headless


def test_the_server_listens_on_loopback(host):
    assert host.server_address[0] == "127.0.0.1"


@pytest.mark.slow
def test_a_whole_game_by_keyboard_with_a_reload_and_crisp_pixels(browser, host, tmp_path):
    page, keys = opened(browser.new_context(), host.address), plan(whole_game("bosk-counts"))
    entered = keys.index("A", 40) + 1
    press(page, *keys[:entered])
    page.reload()
    shows(ready(page), "Selected: Continue Bosk")
    page.click("[data-key=A]")
    press(page, *keys[entered:])
    shows(page, "QR code")
    assert page.get_attribute("#bgstats", "href").startswith("https://app.bgstatsapp.com/")
    page.click("#pixels")
    page.locator("#screen").screenshot(path=tmp_path / "glass.png")
    with Image.open(tmp_path / "glass.png") as glass:
        expected = headless.run(keys, {}).pictures[-1].convert("RGB")
        placings = [glass.convert("RGB").crop((0, top, 480, top + 480)) for top in (0, 1)]
        assert expected.resize((480, 480), Image.Resampling.NEAREST) in placings


def test_on_a_phone_it_fills_the_screen_stays_awake_and_works_offline(browser, host):
    context = browser.new_context(**PHONE)
    context.add_init_script("navigator.wakeLock.request = async (what) => (window.kept = what)")
    page = opened(context, host.address)
    assert page.locator("#sharp").bounding_box()["width"] == 390
    for button in page.locator(".panel button:visible").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 48 and box["y"] + box["height"] <= 780
    assert page.evaluate("[document.documentElement.scrollHeight, window.kept]") == [780, "screen"]
    touch(page, "A", "A", "A")
    expect(page.get_by_role("status").first).to_contain_text("Where is your sun?")
    page.wait_for_function("navigator.serviceWorker.controller")
    errors = context.new_cdp_session(page).send("Page.getInstallabilityErrors")[
        "installabilityErrors"
    ]
    assert [error for error in errors if error["errorId"] != "in-incognito"] == []
    context.set_offline(True)
    host.files.clear()
    page.reload()
    shows(ready(page), "Continue Photosynthesis")


def test_an_update_arrives_and_keeps_the_saves(browser, host):
    page = opened(browser.new_context(), host.address)
    press(page, "A", "A", "A")
    page.wait_for_function("navigator.serviceWorker.controller")
    host.files["firmware.json"] = host.files["firmware.json"].replace(b"New game", b"Newer game")
    host.files["offline.js"] = host.files["offline.js"].replace(b'VERSION = "', b'VERSION = "2')
    page.evaluate(
        """new Promise(async (done) => {
            navigator.serviceWorker.oncontrollerchange = () => done();
            (await navigator.serviceWorker.ready).update();
        })"""
    )
    page.reload()
    shows(ready(page), "Continue PhotosynthesisNewer game")


def test_only_the_last_tab_may_write(browser, host):
    context = browser.new_context()
    first = opened(context, host.address)
    press(first, "A", "A", "A", "A", "A")
    second = opened(context, host.address)
    expect(first.get_by_role("alertdialog")).to_contain_text("open in another tab")
    before = second.evaluate("JSON.stringify(localStorage)")
    first.evaluate("document.querySelector('[data-key=A]').click()")
    assert second.evaluate("JSON.stringify(localStorage)") == before
    first.click("#reload")
    expect(second.get_by_role("alertdialog")).to_be_visible()
    shows(ready(first), "Continue")


def downloaded(page, folder):
    with zipfile.ZipFile(download_all(page, folder)) as archive:
        names = [name for name in archive.namelist() if name.endswith(".json")]
        return [json.loads(archive.read(name)) for name in names]


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_backup_loads_whole(browser, host, tmp_path, release):
    page = opened(browser.new_context(), host.address)
    assert "Loaded 5;" in load(page, *backup_of(tmp_path / "backup", RELEASES[release]).iterdir())
    assert_whole_backup(RELEASES[release], downloaded(page, tmp_path))


@pytest.mark.parametrize("release", RELEASES)
def test_what_a_release_stored_opens_whole(browser, host, tmp_path, release):
    released, page = Fixture(SAVES_OF[release]), opened(browser.new_context(), host.address)
    stored = {"tallygrove/file/" + name: data.hex() for name, data in released.files.items()}
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    page.reload()
    shows(ready(page), "Selected: Continue")
    released.assert_whole(downloaded(page, tmp_path))
    page.keyboard.press("Escape")
    press(page, "A", "Y", "Y")
    shows(page, "Redone")


def test_records_are_loaded_and_downloaded_with_names_as_text(browser, host, tmp_path):
    record, page = whole_game("arboretum"), opened(browser.new_context(), host.address)
    record["players"][0]["name"] = "<img src=x> 李"
    record["note"] = "half \ud83d"
    (tmp_path / "game.json").write_text(json.dumps(record), encoding="utf-16")
    bad = {"photo.jpg": b"\xff\xd8\xff\xe0", "empty.json": b"", "cut.json": b'{"game": "bo'}
    for name, data in (bad | {"cut.zip": b"PK\3\4"}).items():
        (tmp_path / name).write_bytes(data)
    written(tmp_path, {}, "bad.json")
    assert load(page, *sorted(tmp_path.iterdir())).splitlines() == [
        "Loaded 1; 0 already here.",
        "cut.zip: not a backup: the zip is damaged, cut short or locked",
        'bad.json: record: "game" is missing',
        "cut.json: not a record: it is cut off",
        "empty.json: not a record: the file is empty",
        "photo.jpg: not a record: it is some other kind of file",
    ]
    expect(page.locator("#list")).to_contain_text("<img src=x> 李")
    with zipfile.ZipFile(download_all(page, tmp_path)) as archive:
        back = json.loads(archive.read("0001-arboretum.json"))
    assert scores(score(back)) == scores(score(record)) and back["note"] == "half \ufffd"


@pytest.mark.slow
def test_download_all_loads_into_another_browser_and_onto_a_board(browser, host, tmp_path):
    context = browser.new_context(timezone_id="America/New_York")
    context.clock.set_fixed_time(datetime.fromisoformat("2026-12-25 21:00:00-05:00"))
    page = opened(context, host.address)
    table = enter(WatchedHandheld(), whole_game("bosk-counts")).press("B").start("wingspan")
    press(page, *table.menu("Home").choose("Settings").keys, "A")  # the page's first is Rotation
    expect(page.locator("#open-records")).to_have_text("Back up")
    backup = download_all(page, tmp_path)
    expect(page.locator("#open-records")).to_have_text("Records")
    listed = [
        "2. Wingspan: Orange, Blue2026-12-25 · not finished",
        "1. Bosk: Orange, Blue2026-12-25",
    ]
    expect(page.locator("#list li")).to_have_text(listed)
    other = opened(browser.new_context(), host.address)
    assert load(other, backup).startswith("Loaded 2; 0 already here.\nRestored the settings")
    expect(other.locator("#list li")).to_have_text(listed)
    shows(other, "Continue Wingspan")
    assert load(page, backup) == "Loaded 0; 2 already here."
    board = Device(tmp_path / "board")
    assert "Added 2 games" in board.push(backup) and board.on().context.store.settings.get(FLIPPED)
    with zipfile.ZipFile(backup) as archive:
        assert json.loads(archive.read("0001-bosk.json")) == board.records()[1]  # its seal too


def test_loading_shows_progress_and_leaves_the_player_in_their_game(browser, host, tmp_path):
    page = opened(browser.new_context(), host.address)
    press(page, *WatchedHandheld().start("bosk").press("A", "A").keys)
    screen = page.inner_text("#text")
    page.evaluate(
        """window.shares = [];
        setInterval(() => shares.push(document.querySelector("#progress:not([hidden])")?.value))"""
    )
    games = [whole_game("photosynthesis-shade") | {"id": f"game {n}"} for n in range(20)]
    files = [written(tmp_path, game, game["id"] + ".json") for game in games]
    assert load(page, *files) == "Loaded 20; 0 already here."
    assert any(share and share < 1 for share in page.evaluate("shares"))
    assert page.inner_text("#text") == screen


def test_copies_of_the_game_that_is_open(browser, host, tmp_path):
    page = opened(browser.new_context(), host.address)
    press(page, *WatchedHandheld().start("bosk").press("A", "A").keys)
    backup = download_all(page, tmp_path).rename(tmp_path / "two trees.zip")
    page.click("#close")
    press(page, "Y", "X")
    assert "the device's copy is the later one" in load(page, backup)
    with zipfile.ZipFile(download_all(page, tmp_path)) as archive:
        record = json.loads(archive.read("0001-bosk.json"))
    record["players"][0]["name"], record["finished"] = "Zoë", True
    assert "Updated game 1 (Bosk)" in load(page, written(tmp_path, record))
    shows(page, "Zoë wins")


_AS_WEBKIT = """
navigator.wakeLock.request = async () => {
    if (window.event?.type !== "pointerup") throw new DOMException("", "NotAllowedError");
    window.locks = (window.locks ?? 0) + 1;
    return (window.lock = { released: false });
};
navigator.storage.persist = async () => (window.persists = true);
"""


def test_it_asks_for_a_wake_lock_until_it_has_one_and_for_lasting_storage(browser, host):
    context = browser.new_context(**PHONE)
    context.add_init_script(_AS_WEBKIT)
    page = opened(context, host.address)
    touch(page, "A", "A", "A", "A")
    assert page.evaluate("[window.locks, window.persists]") == [1, True]
    page.evaluate("window.lock.released = true")
    page.tap("[data-offer=Y]")
    assert page.evaluate("window.locks") == 2


def test_it_works_offline_from_a_host_that_redirects(browser, host):
    plain = host.RequestHandlerClass

    class Redirecting(plain):
        def do_GET(self):  # noqa: N802
            if self.path != "/index.html":
                return plain.do_GET(self)
            self.send_response(308)
            self.send_header("Location", "/")
            return self.end_headers()

    host.RequestHandlerClass = Redirecting
    context = browser.new_context()
    page = opened(context, host.address)
    page.wait_for_function("navigator.serviceWorker.controller")
    context.set_offline(True)
    page.goto(host.address + "index.html")
    shows(ready(page), "New game")

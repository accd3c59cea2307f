import json
import threading
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from core import score
from host_tests.games import whole_game
from host_tests.table import scores, written
from tools.replay import plan
from tools.sim import headless, server, site

PHONE = {
    "viewport": {"width": 390, "height": 780},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=_QUIET)


@pytest.fixture
def host():
    files = site.files(offline=True)
    with server.make_server(files, 0) as serving:
        threading.Thread(target=serving.serve_forever, daemon=True).start()
        serving.files, serving.address = files, f"http://127.0.0.1:{serving.server_port}/"
        yield serving
        serving.shutdown()


def ready(page):
    page.wait_for_selector("body[data-ready]")
    return page


def opened(context, host):
    page = context.new_page()
    page.goto(host.address)
    return ready(page)


def press(page, *keys):
    for key in keys:
        page.keyboard.press("Arrow" + key.title() if key[1:] else key.lower())


def shows(page, text):
    expect(page.locator("#text")).to_contain_text(text)


def test_the_server_listens_on_loopback(host):
    assert host.server_address[0] == "127.0.0.1"


def test_a_whole_game_by_keyboard_with_a_reload_and_crisp_pixels(browser, host, tmp_path):
    page, keys = opened(browser.new_context(), host), plan(whole_game("bosk-counts"))
    entered = keys.index("A", 40) + 1
    press(page, *keys[:entered])
    page.reload()
    shows(ready(page), "Selected: Continue Bosk")
    page.click("[data-key=A]")
    press(page, *keys[entered:])
    shows(page, "QR code")
    assert page.get_attribute("#bgstats", "href").startswith("https://app.bgstatsapp.com/")
    page.locator("canvas").screenshot(path=tmp_path / "glass.png")
    with Image.open(tmp_path / "glass.png") as glass:
        expected = headless.run(keys, {}).pictures[-1].convert("RGB")
        placings = [glass.convert("RGB").crop((0, top, 480, top + 480)) for top in (0, 1)]
        assert expected.resize((480, 480), Image.Resampling.NEAREST) in placings


def test_on_a_phone_it_fills_the_screen_stays_awake_and_works_offline(browser, host):
    context = browser.new_context(**PHONE)
    context.add_init_script("navigator.wakeLock.request = async (what) => (window.kept = what)")
    page = opened(context, host)
    assert page.locator("canvas").bounding_box()["width"] >= 0.8 * 390
    for button in page.locator("[data-key]").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 48 and box["y"] + box["height"] <= 780
    assert page.evaluate("[document.documentElement.scrollHeight, window.kept]") == [780, "screen"]
    for _ in range(3):
        page.tap("[data-key=A]")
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
    page = opened(browser.new_context(), host)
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
    first = opened(context, host)
    press(first, "A", "A", "A", "A", "A")
    second = opened(context, host)
    expect(first.get_by_role("alertdialog")).to_contain_text("open in another tab")
    before = second.evaluate("JSON.stringify(localStorage)")
    first.evaluate("document.querySelector('[data-key=A]').click()")
    assert second.evaluate("JSON.stringify(localStorage)") == before
    first.click("#reload")
    expect(second.get_by_role("alertdialog")).to_be_visible()
    shows(ready(first), "Continue")


def test_records_are_loaded_and_downloaded_with_names_as_text(browser, host, tmp_path):
    record, page = whole_game("arboretum"), opened(browser.new_context(), host)
    record["players"][0]["name"] = "<img src=x> 李"
    (tmp_path / "game.json").write_text(json.dumps(record), encoding="utf-16")
    page.click("#open-records")
    page.set_input_files("#load", [tmp_path / "game.json", written(tmp_path, {}, "bad.json")])
    expect(page.locator("#report")).to_contain_text(
        'Loaded 1; 0 already here.\nbad.json: record: "game"'
    )
    expect(page.locator("#list")).to_contain_text("<img src=x> 李")
    with page.expect_download() as download:
        page.click("#download-all")
    with zipfile.ZipFile(download.value.path()) as archive:
        assert scores(score(json.loads(archive.read("0001-arboretum.json")))) == scores(
            score(record)
        )

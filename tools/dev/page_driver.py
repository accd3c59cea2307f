"""Works the page in Chromium as a finger would: for the tests, and the README's picture."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from hal.buttons import NAMES
from hal.screen import WIDTH
from hal.touch import LAND, LIFT, SLIDE
from tools.sim import keys as words
from tools.sim import server, site

PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 780},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_EVENTS = {LAND: "touchStart", SLIDE: "touchMove", LIFT: "touchEnd"}


def chromium() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launched(path: str | None) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@contextmanager
def hosted() -> Iterator[Any]:
    """Serves the site on loopback, and yields the server with its `address` and its `files`."""
    files = site.files(offline=True)
    serving: Any = server.make_server(files, 0)
    with serving:
        threading.Thread(target=serving.serve_forever, daemon=True).start()
        serving.files, serving.address = files, f"http://127.0.0.1:{serving.server_port}/"
        try:
            yield serving
        finally:
            serving.shutdown()


def ready(page: Page) -> Page:
    page.wait_for_selector("body[data-ready]")
    return page


def opened(context: BrowserContext, address: str) -> Page:
    page = context.new_page()
    page.goto(address)
    return ready(page)


def touch(page: Page, *keys: str) -> None:
    """Sends the words of `--keys` to the page, by touch events alone."""
    glass, face = page.context.new_cdp_session(page), page.locator("#face").bounding_box()
    assert face
    scale = face["width"] / WIDTH
    for key in keys:
        if key in NAMES or key in words.NUMBER_PAD:
            page.tap(f'[data-key="{key}"], #numbers [value="{key}"]')
        for kind, x, y in words.finger_of(key):
            point = {"x": face["x"] + (x + 0.5) * scale, "y": face["y"] + (y + 0.5) * scale}
            points = [] if kind == LIFT else [point]
            glass.send("Input.dispatchTouchEvent", {"type": _EVENTS[kind], "touchPoints": points})
    glass.detach()

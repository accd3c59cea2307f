"""`make bench-page`: how soon the page starts and answers a tap, in Chromium slowed as a phone."""

import statistics
import sys
import time

from playwright.sync_api import BrowserContext, Page

from core import score
from tools.dev import page_driver
from tools.dev.bench import Row, workloads
from tools.dev.bench.report import report
from tools.dev.bench.speed import percentile_95
from tools.dev.examples import example
from tools.devices.in_memory import Files
from tools.replay import PILOTED, enter
from tools.replay.phone import Phone

_GAMES, _SLOWER = 1000, 4
_BETWEEN_TAPS = 0.45  # After so many seconds the page is at rest, and a tap is no double tap.
_SHORTEST_TOLD = 16  # Chromium tells of no quicker answer, in milliseconds.
_STORE = """async (files) => {
    const store = new (await import("./store.js")).BrowserStore(() => {}).forFirmware();
    return Object.entries(files).every(([name, hex]) => store.set(name, hex));
}"""
# An event's duration runs from the finger to the next paint, in steps of 8 ms.
_WATCH = f"""
window.answers = {{}};
new PerformanceObserver((list) => {{
    for (const {{ interactionId: id, duration }} of list.getEntries()) {{
        if (id) answers[id] = Math.max(answers[id] ?? 0, duration);
    }}
}}).observe({{ type: "event", durationThreshold: {_SHORTEST_TOLD} }});
"""
_NOTE_THE_START = """
new MutationObserver(() => {
    requestAnimationFrame(() => (window.start ??= performance.now()));
}).observe(document, { attributeFilter: ["data-ready"], subtree: true });
"""


def _slow_and_offline(context: BrowserContext, address: str, saves: Files) -> Page:
    page = page_driver.opened(context, address)
    page.wait_for_function("navigator.serviceWorker.controller")
    if not page.evaluate(_STORE, {name: data.hex() for name, data in saves.items()}):
        sys.exit("the browser has no room for the games")
    context.set_offline(True)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWER})
    page.add_init_script(_NOTE_THE_START)
    return page


def _start(page: Page) -> float:
    page.reload()
    return float(page.wait_for_function("window.start").json_value())


def _answers(page: Page, saves: Files, game: str) -> list[float]:
    """Plays a whole game from Home. Returns the milliseconds of each tap, but not of a drag."""
    record = example(game, 2, 1)
    keys = enter(Phone(dict(saves)), record).keys
    page.evaluate(_WATCH)
    for key in keys:
        time.sleep(_BETWEEN_TAPS)
        page_driver.touch(page, key)
    time.sleep(1)
    shown = page.inner_text("#text")
    if not all(f" {player['total']}\n" in shown for player in score(record)["players"]):
        sys.exit(f"the game did not go as planned: {shown}")
    told: list[float] = page.evaluate("Object.values(answers)")
    return told + [_SHORTEST_TOLD] * (sum(">" not in key for key in keys) - len(told))


def measure() -> list[Row]:
    saves, starts, taps = workloads.club(_GAMES, workloads.PEOPLE), [], []
    with page_driver.launched(page_driver.chromium()) as browser, page_driver.hosted() as host:
        for game in PILOTED:
            with browser.new_context(**page_driver.PHONE) as context:
                page = _slow_and_offline(context, host.address, saves)
                starts.append(_start(page) / 1000)
                taps += _answers(page, saves, game)
    return [
        Row("A start from the offline cache, median", round(statistics.median(starts), 2), "s", 2),
        Row("Taps", len(taps), "taps"),
        Row("Tap to paint, median", statistics.median(taps), "ms"),
        Row("Tap to paint, 95th percentile", percentile_95(taps), "ms", 50),
        Row("Tap to paint, worst", max(taps), "ms"),
    ]


if __name__ == "__main__":
    sys.exit(report(measure(), f"Times are this computer's, slowed {_SLOWER} times."))

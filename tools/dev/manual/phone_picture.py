"""The README's picture of the page on a phone, from Chromium."""

import io
from typing import Any

from PIL import Image

from tools.common.paths import ROOT
from tools.dev import page_driver
from tools.dev.examples import example
from tools.dev.manual.screenshots import side_by_side
from tools.replay import plan

# Each picture has a game, its number of players, and the number of taps made before the shot.
_MOMENTS = (("photosynthesis", 4, 190), ("arboretum", 2, 40), ("wingspan", 3, 12))
_PHONE: dict[str, Any] = page_driver.PHONE | {"device_scale_factor": 1.5}


def picture() -> Image.Image:
    shots = []
    with page_driver.hosted() as host, page_driver.launched(page_driver.chromium()) as browser:
        for game, seats, taps in _MOMENTS:
            page = page_driver.opened(browser.new_context(**_PHONE), host.address)
            page_driver.touch(page, *plan(example(game, seats, 3), touch=True)[:taps])
            shots.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
    return side_by_side(shots, gap=36)


if __name__ == "__main__":
    picture().quantize(128).save(ROOT / "docs/pictures/phone.png", optimize=True)

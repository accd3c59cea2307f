"""What the tests of the page share."""

from PIL import ImageChops, ImageFilter, ImageStat
from playwright.sync_api import expect


def press(page, *keys):
    for key in keys:
        page.keyboard.press("Arrow" + key.title() if key[1:] else key.lower())


def shows(page, text):
    expect(page.locator("#text")).to_contain_text(text)


def assert_sharp_copy(sharp, true):
    """It has soft edges, so more than the board's 16 colours, and from afar it looks the same."""
    assert len(sharp.getcolors(1 << 24)) > 16
    blurred = [each.resize((240, 240)).filter(ImageFilter.BoxBlur(3)) for each in (sharp, true)]
    apart = ImageChops.difference(*blurred).convert("L")
    assert ImageStat.Stat(apart).mean[0] < 3 and apart.getextrema()[1] < 80

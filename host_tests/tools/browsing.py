"""What the tests of the page share."""

from playwright.sync_api import expect


def press(page, *keys):
    for key in keys:
        page.keyboard.press("Arrow" + key.title() if key[1:] else key.lower())


def shows(page, text):
    expect(page.locator("#text")).to_contain_text(text)

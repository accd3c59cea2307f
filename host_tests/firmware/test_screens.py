"""Every screen, through the tour."""

from PIL import Image, ImageChops

from hal.font import BODY, LARGE
from hal.screen import HEIGHT, WIDTH, Screen
from host_tests.table import Table
from tools import screenshots, tour
from tools.paths import ROOT


class Watchful(Screen):
    def text(self, text, x, y, colour, font=BODY):
        end = x + font.width(text)
        assert x >= 0 and end <= WIDTH and y + font.height <= HEIGHT, f"{text!r} is clipped"
        assert font is LARGE or 127 not in font.codes(text), f"{text!r} has no glyph"
        return end


def test_no_text_is_clipped_and_every_screen_has_hints():
    handheld = Table(screen=Watchful())
    for key in tour.whole_tour().keys:
        handheld.press(key)
        assert handheld.view.bare or handheld.screen.lines()[-1][:2] in ("A ", "B ")


def test_other_scripts_are_drawn_as_a_placeholder():
    assert list(BODY.codes("a李🌳é"))[:3] == [97, 127, 127]
    assert BODY.width(BODY.fit("Éé" * 40, 100)) <= 100


def test_the_manual_shows_what_the_firmware_draws():
    """After a change that is meant, `make screenshots` records the new pictures."""
    for name, picture in screenshots.pictures().items():
        with Image.open(ROOT / "docs/pictures" / name) as kept:
            assert not ImageChops.difference(kept.convert("RGB"), picture).getbbox(), name

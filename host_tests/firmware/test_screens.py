"""Every screen, through the tour."""

import pytest
from PIL import Image, ImageChops

from hal.font import BODY
from host_tests.handheld import WatchedHandheld, Watchful
from tools.common.paths import ROOT
from tools.dev.games import tour
from tools.dev.manual import screenshots


def test_no_text_is_clipped_and_every_screen_has_hints():
    handheld = WatchedHandheld(screen=Watchful())
    for key in tour.whole_tour().keys:
        handheld.press(key)
        assert handheld.view.is_full_screen or handheld.screen.lines()[-1][:2] in ("A ", "B ")


def test_other_scripts_are_drawn_as_a_placeholder():
    assert list(BODY.codes("a李🌳é"))[:3] == [97, 127, 127]
    assert BODY.width(BODY.fit("Éé" * 40, 100)) <= 100


@pytest.mark.untraced
def test_the_manual_shows_what_the_firmware_draws():
    """After a change that is meant, `make manual` records the new pictures."""
    for name, picture in screenshots.pictures().items():
        with Image.open(ROOT / "docs/pictures" / name) as kept:
            assert not ImageChops.difference(kept.convert("RGB"), picture).getbbox(), name

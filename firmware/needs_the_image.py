"""The notice that plain files show on an RP2040, which runs only our image. No save is touched."""

from firmware.ui import draw
from hal.palette import CREAM, NIGHT, YELLOW
from hal.screen import HEIGHT, WIDTH, Screen

_TITLE = "Install the image"
_TEXT = (
    "This board has an RP2040, which runs Tallygrove only as its own image."
    " Your games are safe. On a computer, run: tallygrove deploy --image, with your --board."
)


def show_notice(screen: Screen) -> None:
    print(f"Tallygrove: {_TITLE}. {_TEXT}")
    screen.fill(0, 0, WIDTH, HEIGHT, NIGHT)
    screen.text(_TITLE, 8, 12, YELLOW)
    for row, line in enumerate(draw.wrap(_TEXT, WIDTH - 16)):
        screen.text(line, 8, 46 + 22 * row, CREAM)
    screen.set_brightness(80)
    screen.show()

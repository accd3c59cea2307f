"""Small things that many views draw."""

from firmware.ui.sprites import CHIPS
from hal.font import BODY, Font
from hal.palette import CREAM, NIGHT, ORANGE, PINE
from hal.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def player_colour(app: "App", seat: int) -> int:
    return ORANGE + app.colours[seat]  # the palette has them in the order of core.games.COLOURS


def right(screen: Screen, text: str, x: int, y: int, colour: int, font: Font = BODY) -> int:
    """Text that ends at x. Returns where it starts."""
    x -= font.width(text)
    screen.text(text, x, y, colour, font)
    return x


def centre(screen: Screen, text: str, x: int, y: int, colour: int, font: Font = BODY) -> None:
    screen.text(text, x - font.width(text) // 2, y, colour, font)


def chip(app: "App", seat: int, x: int, y: int) -> None:
    """A player, 19 pixels square: colour, shape and initial."""
    colour = player_colour(app, seat)
    app.screen.sprite(CHIPS[seat], x, y, colour, colour, colour)
    centre(app.screen, app.names[seat][0], x + 10, y + (0, 0, 1, -2, 0)[seat], PINE)


def row(screen: Screen, y: int, height: int, selected: bool) -> None:
    """The ground of a row in a list."""
    screen.fill(3, y, 232, height, CREAM if selected else NIGHT)


def frame(screen: Screen, x: int, y: int, width: int, height: int, colour: int) -> None:
    """An outline two pixels thick."""
    screen.fill(x, y, width, 2, colour)
    screen.fill(x, y + height - 2, width, 2, colour)
    screen.fill(x, y, 2, height, colour)
    screen.fill(x + width - 2, y, 2, height, colour)


def wrap(text: str, width: int) -> list[str]:
    lines, line, used = [], "", 0
    space = BODY.width(" ")
    for word in text.split(" "):
        word = BODY.fit(word, width)
        wide = BODY.width(word)
        if line and used + space + wide <= width:
            line, used = line + " " + word, used + space + wide
        else:
            if line:
                lines.append(line)
            line, used = word, wide
    return lines + [line]

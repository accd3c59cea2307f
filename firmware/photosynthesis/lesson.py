"""How to play Photosynthesis."""

from core.photosynthesis.board import LARGE, MEDIUM, SEED, SMALL
from core.photosynthesis.rules import HARVEST_COST, PLACING_COST
from core.photosynthesis.supply import PRICES, TOKENS
from firmware.photosynthesis.sprites import SUN, TREES
from firmware.ui import draw
from firmware.ui.lesson import MIDDLE, Slide
from hal.palette import BARK, BLUE, CREAM, MEADOW, MOSS, NIGHT, ORANGE, PINE, SAGE, YELLOW
from hal.screen import Screen

_NONE = -1
_Y = MIDDLE - 10


def _space(screen: Screen, x: int, size: int, label: str = "", ground: int = MEADOW) -> None:
    screen.disc(x, _Y, 13, ground)
    if size != _NONE:
        screen.sprite(TREES[size], x - 13, _Y - 14, NIGHT, BARK, ORANGE)
    draw.centre(screen, label, x, _Y + 17, YELLOW)


def _sun(screen: Screen) -> None:
    screen.sprite(SUN, 8, _Y - 8, ORANGE, ORANGE, YELLOW)


def _set_up(screen: Screen) -> None:
    for place, leaves in enumerate((1, 2, 3, 4, 3, 2, 1)):
        _space(screen, 36 + 28 * place, _NONE if place else SMALL, str(leaves))
    screen.sprite(TREES[4 + SMALL], 191, _Y - 14, NIGHT, BARK, BLUE)


def _light(screen: Screen) -> None:
    _sun(screen)
    for size in range(LARGE + 1):
        _space(screen, 60 + 48 * size, size, f"+{size}☀")


def _shade(screen: Screen) -> None:
    _sun(screen)
    _space(screen, 54, MEDIUM, "+2☀")
    _space(screen, 94, _NONE, "0", MOSS)
    screen.sprite(TREES[MEDIUM], 81, _Y - 14, ORANGE, PINE, PINE)
    _space(screen, 134, LARGE, "+3☀", MOSS)
    for x in (174, 214):
        _space(screen, x, _NONE, "", MOSS)


def _player_board(screen: Screen) -> None:
    for size, prices in enumerate(PRICES):
        _space(screen, 32 + 59 * size, size, " ".join([str(price) for price in prices]))


def _life(screen: Screen) -> None:
    for size, cost in enumerate(PLACING_COST + (HARVEST_COST,)):
        x = 24 + 48 * size
        _space(screen, x, _NONE if size > LARGE else size, f"{cost}☀", MEADOW)
        draw.centre(screen, "→" if size else "", x - 24, _Y - 10, SAGE)
    screen.disc(216, _Y, 11, CREAM)
    draw.centre(screen, "14", 216, _Y - 10, PINE)


def _range(screen: Screen) -> None:
    _space(screen, 54, MEDIUM)
    _space(screen, 94, _NONE, "1")
    _space(screen, 134, SEED, "2")
    _space(screen, 174, _NONE, "too far", PINE)


def _tokens(screen: Screen) -> None:
    for leaves, stack in TOKENS.items():
        x = 59 * leaves - 27
        screen.disc(x, _Y, 13, CREAM)
        draw.centre(screen, str(stack[0]), x, _Y - 10, PINE)
        draw.centre(screen, f"{leaves} leaves" if leaves > 1 else "1 leaf", x, _Y + 17, YELLOW)


SLIDES = (
    Slide(
        "Set-up",
        "Each player puts a small tree on the outer ring, and then a second."
        " Spaces have 1 to 4 leaves. The richest is in the centre.",
        _set_up,
    ),
    Slide(
        "A round: light",
        "The sun moves on one side, and each tree that it reaches earns its size in energy."
        " You can hold 20. Then everyone takes a turn.",
        _light,
    ),
    Slide(
        "Shade",
        "A shadow is as long as its tree's size: 1, 2 or 3 spaces. A tree in it earns nothing,"
        " unless it is the taller. Your own trees shade you too.",
        _shade,
    ),
    Slide(
        "A turn",
        "Pay to plant a seed, grow a piece by one size, or harvest a large tree."
        " Do as much as you can pay for, but use each space only once in a turn.",
        _life,
    ),
    Slide(
        "The player board",
        "You can play only pieces that are available. Buy more from your player board,"
        " cheapest first. A piece that is outgrown goes back there.",
        _player_board,
    ),
    Slide(
        "Range",
        "A seed lands on a free space within its parent's size, in any direction."
        " That uses both spaces for this turn.",
        _range,
    ),
    Slide(
        "Scoring",
        "A harvest takes the top token for its space's leaves. After 18 rounds, add 1 for each"
        " 3 energy. Most pieces on the board breaks a tie.",
        _tokens,
    ),
)

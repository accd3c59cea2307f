"""How to play Wingspan."""

from core.wingspan.rules import TURNS
from firmware.ui import draw
from firmware.ui.lesson import MIDDLE, Slide
from firmware.wingspan.icons import draw_icon
from hal.palette import BLUE, GREEN, PINE, SAGE, YELLOW
from hal.screen import Screen


def _labelled(screen: Screen, *things: tuple[str, str]) -> None:
    wide = 236 // len(things)
    for place, (icon, label) in enumerate(things):
        x = 2 + wide * place + wide // 2
        draw_icon(screen, icon, x - 9, MIDDLE - 22)
        draw.centre(screen, label, x, MIDDLE + 2, YELLOW)


def _set_up(screen: Screen) -> None:
    foods = [(food, "1") for food in ("invertebrate", "seed", "fish", "fruit", "rodent")]
    _labelled(screen, ("bird", "5"), ("card", "2"), ("cube", "8"), *foods)


def _actions(screen: Screen) -> None:
    _labelled(screen, ("bird", "play"), ("fruit", "food"), ("egg", "eggs"), ("tucked", "cards"))


def _habitats(screen: Screen) -> None:
    for row, (colour, gain) in enumerate(((GREEN, "fruit"), (YELLOW, "egg"), (BLUE, "tucked"))):
        y = MIDDLE - 35 + 24 * row
        screen.fill(40, y, 6, 22, colour)
        for column in range(5):
            x, birds = 48 + 30 * column, 2 - row
            screen.fill(x, y, 28, 22, PINE)
            if column <= birds:
                draw_icon(screen, "bird" if column < birds else gain, x + 4, y + 1)


def _cubes(screen: Screen) -> None:
    for round, turns in enumerate(TURNS):
        y = MIDDLE - 38 + 19 * round
        screen.text(f"Round {round + 1}", 6, y, SAGE)
        for cube in range(turns):
            draw_icon(screen, "cube", 70 + 18 * cube, y)
        screen.text(str(turns), 222, y, YELLOW)


def _scoring(screen: Screen) -> None:
    each = [(icon, "1") for icon in ("egg", "seed", "tucked")]
    _labelled(screen, ("bird", "+"), ("card", "+"), ("cube", "+"), *each)


SLIDES = (
    Slide(
        "Set-up",
        "Everyone takes these. Pay a food for each bird that you keep, and keep one bonus card."
        " Lay out 3 birds and 4 goals, and roll the 5 dice.",
        _set_up,
    ),
    Slide(
        "A turn",
        "Spend one action cube, on one of four things: play a bird by paying its food and any"
        " eggs, gain food, lay eggs, or draw cards.",
        _actions,
    ),
    Slide(
        "The three rows",
        "Each row gives food, eggs or cards, as its first free space shows. The cube then goes"
        " left, and you may use the power of each bird that it passes.",
        _habitats,
    ),
    Slide(
        "Four rounds",
        "A round ends when the cubes are spent. Everyone then leaves one cube on that round's"
        " goal, even for no points. So each round has a turn fewer.",
        _cubes,
    ),
    Slide(
        "Scoring",
        "Add up birds, bonus cards and goals, then 1 for each egg, cached food and tucked card."
        " Most unused food breaks a tie.",
        _scoring,
    ),
)

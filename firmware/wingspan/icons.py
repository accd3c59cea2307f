"""Wingspan's small drawings, 19 pixels square."""

from core.wingspan import rows
from firmware.ui import draw
from firmware.ui.draw import Picture
from firmware.wingspan.sprites import ICONS
from hal.screen import Screen

_OF_ROWS = {
    rows.BIRDS: "bird",
    rows.BONUS: "card",
    rows.EGGS: "egg",
    rows.CACHED: "seed",
    rows.TUCKED: "tucked",
    rows.FOOD: "fruit",
    rows.NECTAR_POINTS: "nectar",
    rows.HUMMINGBIRDS: "bird",
    rows.FACE_DOWN: "tucked",
}


def icon_of(row: int) -> Picture:
    """Returns a row's icon. A goal's is a cube."""
    return ICONS["nectar" if row in rows.NECTAR_ROWS else _OF_ROWS.get(row, "cube")]


def draw_icon(screen: Screen, name: str, x: int, y: int) -> None:
    draw.picture(screen, ICONS[name], x, y)

"""Tonight's table, which carries over from game to game. A guest has no name here."""

from core.games import COLOURS
from firmware.saves.settings import Settings

_SECTION = "players"


def seated(settings: Settings, count: int) -> tuple[list[str], list[int]]:
    """Names and colours. Guests take the seats that nobody has."""
    names, colours = settings.get(_SECTION, "names", []), settings.get(_SECTION, "colours", [])
    spare = [colour for colour in range(len(COLOURS)) if colour not in colours]
    return (names + [""] * count)[:count], (colours + spare)[:count]


def count(settings: Settings, otherwise: int) -> int:
    return settings.get(_SECTION, "count", otherwise)


def set_count(settings: Settings, count: int) -> None:
    """Those who get up are remembered, in case they sit down again."""
    settings.update(_SECTION, {"count": count})


def remembered(settings: Settings) -> list[str]:
    return settings.get(_SECTION, "names", [])


def keep(settings: Settings, names: list[str], wishes: list[int], count: int = 0) -> None:
    """Each has the colour wished for, unless an earlier seat has it. -1 is no wish."""
    colours = [wish if wish not in wishes[:seat] else -1 for seat, wish in enumerate(wishes)]
    spare = [colour for colour in range(len(COLOURS)) if colour not in colours]
    table = {"names": names, "colours": [c if c >= 0 else spare.pop(0) for c in colours]}
    settings.update(_SECTION, dict(table, count=count) if count else table)


def guest_name(colour: int) -> str:
    return COLOURS[colour][0].upper() + COLOURS[colour][1:]

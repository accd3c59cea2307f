"""Tonight's table, which carries over from game to game. A guest has no name here."""

from core.games import COLOURS
from firmware.saves.setting_list import LINEUP_COLOURS, LINEUP_COUNT, LINEUP_NAMES
from firmware.saves.settings import Settings

USUAL_SEATS = 2


def seated(settings: Settings, count: int) -> tuple[list[str], list[int]]:
    """Returns the names and colours of `count` seats. Guests take the seats that nobody has."""
    names, colours = settings.get(LINEUP_NAMES), settings.get(LINEUP_COLOURS)
    spare = [colour for colour in range(len(COLOURS)) if colour not in colours]
    return (names + [""] * count)[:count], (colours + spare)[:count]


def count(settings: Settings, otherwise: int) -> int:
    return settings.get(LINEUP_COUNT) or otherwise


def set_count(settings: Settings, count: int) -> None:
    """Sets the number of seats. Those who get up are remembered, in case they sit down again."""
    settings.set_soon(LINEUP_COUNT.to(count))


def remembered(settings: Settings) -> list[str]:
    return settings.get(LINEUP_NAMES)


def keep(settings: Settings, names: list[str], wishes: list[int], count: int = 0) -> None:
    """Stores the lineup. Each seat gets the colour that it wishes, unless an earlier seat has it.

    A wish of -1 is for no colour in particular.
    """
    colours = [wish if wish not in wishes[:seat] else -1 for seat, wish in enumerate(wishes)]
    spare = [colour for colour in range(len(COLOURS)) if colour not in colours]
    colours = [colour if colour >= 0 else spare.pop(0) for colour in colours]
    changes = [LINEUP_NAMES.to(names), LINEUP_COLOURS.to(colours)]
    settings.set(*changes + [LINEUP_COUNT.to(count)] * bool(count))


def guest_name(colour: int) -> str:
    return COLOURS[colour][0].upper() + COLOURS[colour][1:]


def with_guests_named(names: list[str], colours: list[int]) -> list[str]:
    return [name or guest_name(colour) for name, colour in zip(names, colours)]


def reorder(settings: Settings, order: list[int]) -> None:
    """Moves people, with their colours. `order` has the old seat of each new one."""
    names, colours = seated(settings, max(len(order), len(remembered(settings))))
    order = order + list(range(len(order), len(names)))
    keep(settings, [names[seat] for seat in order], [colours[seat] for seat in order])

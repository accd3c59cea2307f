"""A layout for the pad as a file of its own, which `push` and the page take beside records."""

from typing import Any

from core import games, records
from core.records.fields import shown, squash
from firmware.saves import layouts
from firmware.saves.store import Store


def read(found: Any) -> dict[str, Any] | None:
    """Returns the layout, or None unless the JSON has a title and no game. Raises BadRecord."""
    keys = [squash(str(key)) for key in found] if isinstance(found, dict) else []
    (listing,) = [each for each in games.GAMES if each.has_layouts]
    check = records.format_of(listing.name).layout
    return check(found) if check and "title" in keys and "game" not in keys else None


def restore(store: Store, layout: dict[str, Any]) -> str:
    """Stores the layout, and returns a line for the user."""
    title, before = shown(layout["title"]), layouts.own(store.settings).get(layout["title"])
    if not layouts.keep(store.settings, layout):
        return f"The layout {title} was not stored: {layouts.NO_ROOM}."
    verb = "Kept" if before == layout else "Replaced" if before else "Added"
    return f"{verb} the layout {title}."

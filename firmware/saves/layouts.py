"""The table's own layouts for the pad, kept in the settings by their titles."""

import json
from typing import Any

from firmware.saves.setting_list import LAYOUTS
from firmware.saves.settings import Settings

_MOST_BYTES = 8000  # The limit is for all layouts together, since they are read in one piece.
NO_ROOM = "there is no room for more layouts: delete one first"


def own(settings: Settings) -> dict[str, dict[str, Any]]:
    return settings.entries(LAYOUTS)


def keep(settings: Settings, layout: dict[str, Any]) -> bool:
    """Stores a layout in place of any with its title. Returns False if there is no room."""
    others = [each for title, each in own(settings).items() if title != layout["title"]]
    if sum([len(json.dumps(each)) for each in others + [layout]]) > _MOST_BYTES:
        return False
    settings.update(LAYOUTS, {layout["title"]: layout})
    return True


def delete(settings: Settings, title: str) -> None:
    settings.remove(LAYOUTS, title)

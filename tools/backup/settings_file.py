"""A device's settings, players, painted maps and layouts as one file, beside its records.

Its name does not end in .json, since programs read every such file as a record.
"""

import json
from typing import Any, Dict

from core import BadRecord
from firmware.saves import migration
from firmware.saves.documents import Newer, unpack_object
from firmware.saves.setting_list import (
    EVENING,
    LAST_DATE,
    LINEUP_COUNT,
    RECENT_GAMES,
    ROSTER_ORDER,
    TONIGHT,
)
from firmware.saves.settings import Section
from firmware.saves.store import Store
from tools.backup.json_checksum import json_checksum

NAME = "settings.tallygrove"
SUFFIX = ".tallygrove"
VERSION = 1
Sections = Dict[str, Dict[str, Any]]
# These settings change every evening, so a difference in them is not reported.
_PASSING = [
    each.key for each in (LAST_DATE, RECENT_GAMES, TONIGHT, EVENING, ROSTER_ORDER, LINEUP_COUNT)
]


def stored_on(store: Store, trouble: list[str]) -> Sections:
    """Reads the device's settings, changing nothing. What cannot be read is noted in `trouble`."""
    unsaved: Sections = {
        name: store.settings.entries(Section(name)) for name in store.settings.unsaved
    }
    sections: Sections = json.loads(json.dumps(unsaved))  # They then compare like stored ones.
    for file in sorted(store.storage.names()):
        name, _, kind = file.rpartition(".")
        if kind == "settings" and name not in sections:
            try:
                sections[name] = unpack_object(store.storage.read(file))
            except (ValueError, Newer):
                trouble.append(f"{file} is damaged or from a newer version, and was skipped")
    return _converted(sections)


def _converted(sections: Sections) -> Sections:
    for name, values in sections.items():
        migration.convert_settings(name, values, lambda other: sections.get(other, {}))
    return sections


def document(sections: Sections) -> dict[str, Any]:
    return {"format": VERSION, "settings": sections, "seal": f"{json_checksum(sections):08x}"}


def read(found: Any) -> Sections:
    """Returns the sections of a settings file. Raises BadRecord.

    The firmware trusts its settings, so only an unedited file of ours is accepted.
    """
    if isinstance(found, dict) and type(found.get("format")) is int and found["format"] > VERSION:
        raise BadRecord("these settings are from a newer version; update Tallygrove")
    sections = found.get("settings") if isinstance(found, dict) else None
    if not (isinstance(sections, dict) and found == document(sections)):
        raise BadRecord("not a settings file, or one that has been edited")
    for name, values in sections.items():
        if not (isinstance(values, dict) and name.replace("-", "").strip("0123456789").isalpha()):
            raise BadRecord("not a settings file")
    return _converted(sections)


def disagreements(ours: Sections, theirs: Sections) -> list[str]:
    """Returns the names of the sections in which the two give one setting different values."""
    return sorted(
        name
        for name, values in ours.items()
        if any(
            key not in _PASSING and theirs.get(name, {}).get(key, value) != value
            for key, value in values.items()
        )
    )


def _lasting(sections: Sections) -> dict[tuple[str, str], Any]:
    return {
        (name, key): value
        for name, values in sections.items()
        for key, value in values.items()
        if key not in _PASSING
    }


def combined(under: Sections, over: Sections) -> Sections:
    sections = {name: dict(values) for name, values in under.items()}
    for name, values in over.items():
        sections.setdefault(name, {}).update(values)
    return sections


def restore(store: Store, sections: Sections, replacing: bool) -> list[str]:
    """Stores the settings, and returns lines for the user.

    Unless `replacing`, the device keeps the values that it already has.
    """
    own = stored_on(store, [])
    wanted = combined(own, sections) if replacing else combined(sections, own)
    for name, values in wanted.items():
        store.settings.update(Section(name), values)
    said = ["Restored the settings, players and maps."] * (_lasting(wanted) != _lasting(own))
    kept = disagreements(sections, wanted)
    if kept:
        said.append(
            f"The device keeps its own settings for: {', '.join(kept)}."
            f" To replace them, give it {NAME} by itself."
        )
    return said

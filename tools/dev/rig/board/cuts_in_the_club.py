"""Cuts the power in every change of the flash that the roster, a renaming or a layout makes.

Each stored thing must then be as it was before that press or after it. The names in games and the
people on the roster must be either all old or all new.
"""

import json
from typing import Any

import rig
from power_cuts import cut_each, played

handheld = rig.Handheld()


def _stored() -> dict[str, Any]:
    from firmware.saves import recovery
    from firmware.saves.settings import Section
    from firmware.saves.store import Store

    store = Store(handheld.app.context.device.storage)
    history, settings = store.history(), store.settings
    games = list(history.games()) + [recovery.read(each) for each in store.journals.values()]
    names = {saved.number: [saved.names, bytes(saved.log)] for saved in games if saved}
    found: dict[str, Any] = {"games": [names, sorted(settings.entries(Section("people")))]}
    for section in ("people", "lately", "marks", "players", "layouts"):
        found[section] = json.loads(json.dumps(settings.entries(Section(section))))
    assert not (history.damaged or settings.trouble or store.storage.names("damaged"))
    assert not any(each.damaged for each in store.journals.values())
    return found


def _check(before: dict[str, Any], after: dict[str, Any]) -> None:
    handheld.restart()
    for name, found in _stored().items():
        assert found in (before[name], after[name]), f"{name} is neither old nor new: {found}"


rig.load_flash()
handheld.restart()
cut_each(played(handheld, _stored(), lambda _: _stored()), _check)

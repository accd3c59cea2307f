"""Puts all of a backup on a device: games, settings and layouts."""

from typing import Any, Iterator

from firmware.saves.store import Store
from tools.backup import layout_files, settings_file
from tools.backup.merge import Merge
from tools.backup.recount import recount


def restore(
    store: Store,
    merge: Merge,
    settings: list[settings_file.Sections],
    layouts: list[dict[str, Any]],
    replaces_settings: bool,
    said: list[str],
) -> Iterator[int]:
    """Yields the percentage done, and adds to `said` what became of settings and layouts."""
    for percent in merge.steps():
        yield percent * 3 // 4
    for sections in settings:
        said += settings_file.restore(store, sections, replaces_settings)
    said += [layout_files.restore(store, layout) for layout in layouts]
    for percent in recount(store) if merge.added or merge.updated or said else ():
        yield 75 + percent // 4

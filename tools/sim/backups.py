"""Runs inside WebAssembly: the page's Records dialog asks this for records, and gives it some.

Each call does a little, since that build collects garbage only between calls.
"""

import json
from typing import Any, Iterator

from core import BadRecord, games
from firmware.app import App
from firmware.backup import layout_files, settings_file
from firmware.backup.copies import Copy
from firmware.backup.export import export, file_name, stored_games
from firmware.backup.limits import for_a_device
from firmware.backup.merge import Merge


class Backups:
    def __init__(self, app: App) -> None:
        self._app, self._store = app, app.context.store
        self._trouble: list[str] = []
        self._export: Iterator[dict[str, Any]] = iter(())
        self.begin_load(False)

    def begin_export(self) -> int:
        """How many games there are."""
        if self._app.context.session:
            self._app.context.session.mark()
        self._trouble = []
        self._export = export(self._store, self._trouble)
        return sum(1 for _ in stored_games(self._store, []))

    def next_record(self) -> str:
        """After the last, the settings and any trouble."""
        for record in self._export:
            title = games.title(record["game"], record)
            return json.dumps({"name": file_name(record), "title": title, "record": record})
        sections = settings_file.taken_from(self._store, self._trouble)
        settings = settings_file.document(sections) if sections else None
        return json.dumps(
            {"name": settings_file.NAME, "settings": settings, "trouble": self._trouble}
        )

    def begin_load(self, only_settings: bool) -> None:
        self._only_settings = only_settings
        self._settings: list[settings_file.Sections] = []
        self._layouts: list[dict[str, Any]] = []
        self._incoming: list[Copy] = []
        session = self._app.context.session
        self._merge = Merge(self._store, self._incoming, session.saved.number if session else 0)
        self._steps = self._merge.steps()

    def take(self, text: str, is_settings: bool) -> str:
        """Why a file cannot be loaded, or nothing."""
        try:
            found = json.loads(text)
            if is_settings:
                self._settings.append(settings_file.read(found))
            elif layout := layout_files.read(found):
                self._layouts.append(layout)
            else:
                self._incoming.append(for_a_device(found))
        except BadRecord as error:
            return str(error)
        return ""

    def store_some(self) -> int:
        """The percentage done, and then -1."""
        for percent in self._steps:
            return percent
        return -1

    def end_load(self) -> str:
        """The lines of a report."""
        merge = self._merge
        lines = [f"Loaded {merge.added}; {merge.skipped} already here."] + merge.remarks()
        for sections in self._settings:
            lines += settings_file.restore(self._store, sections, self._only_settings)
        lines += [layout_files.restore(self._store, layout) for layout in self._layouts]
        self._show_what_changed()
        return json.dumps(lines)

    def _show_what_changed(self) -> None:
        """An open game stays open. If it has changed itself, it is opened afresh."""
        context, merge = self._app.context, self._merge
        session = context.session
        context.apply_settings()
        if not session:
            if merge.added or merge.updated or self._settings or self._layouts:
                self._app.go_home()
        elif session.saved.number in merge.updated:
            in_play = session.journal and session.journal.exists()
            self._app.go_home(session.saved.game if in_play else "")

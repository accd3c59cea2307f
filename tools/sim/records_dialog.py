"""Runs inside WebAssembly: the page's Records dialog asks this for records, and gives it some.

Each call does a little, since that build collects garbage only between calls.
"""

import json
from typing import Any, Iterator

from core import BadRecord, games
from firmware.app import App
from firmware.destinations import ToGame, ToHome
from tools.backup import layout_files, settings_file
from tools.backup.copies import Copy
from tools.backup.export import export, file_name, stored_games
from tools.backup.limits import copy_for_a_device
from tools.backup.merge import Merge
from tools.backup.restore import restore
from tools.importing.bgstats import BgStatsFile
from tools.importing.to_record import record_of

_PLAYS_A_REMARK = 3


class RecordsDialog:
    def __init__(self, app: App) -> None:
        self._app, self._store = app, app.context.store
        self._trouble: list[str] = []
        self._export: Iterator[dict[str, Any]] = iter(())
        self.begin_load(False)

    def begin_export(self) -> int:
        """Starts an export, and returns how many games there are."""
        if self._app.context.session:
            self._app.context.session.keep_revision()
        self._trouble = []
        self._export = export(self._store, self._trouble)
        return sum(1 for _ in stored_games(self._store, []))

    def next_record(self) -> str:
        """Returns the next record as JSON or, after the last one, the settings and any trouble."""
        for record in self._export:
            title = games.title(record["game"], record)
            return json.dumps({"name": file_name(record), "title": title, "record": record})
        sections = settings_file.stored_on(self._store, self._trouble)
        settings = settings_file.document(sections) if sections else None
        return json.dumps(
            {"name": settings_file.NAME, "settings": settings, "trouble": self._trouble}
        )

    def begin_load(self, only_settings: bool) -> None:
        self._settings: list[settings_file.Sections] = []
        self._layouts: list[dict[str, Any]] = []
        self._incoming: list[Copy] = []
        self._left_out: list[str] = []
        # Each remark maps to the imported plays it is about.
        self._remarks: dict[str, list[str]] = {}
        session = self._app.context.session
        self._merge = Merge(self._store, self._incoming, session.saved.number if session else 0)
        self._restored: list[str] = []
        self._steps = restore(
            self._store, self._merge, self._settings, self._layouts, only_settings, self._restored
        )

    def take(self, text: str, is_settings: bool) -> str:
        """Takes one file. Returns why it cannot be loaded, or ""."""
        try:
            found = json.loads(text)
            if is_settings:
                self._settings.append(settings_file.read(found))
            elif layout := layout_files.read(found):
                self._layouts.append(layout)
            else:
                self._incoming.append(copy_for_a_device(found))
        except BadRecord as error:
            return str(error)
        return ""

    def begin_bgstats(self, name: str) -> None:
        self._bgstats, self._bgstats_name = BgStatsFile(), name

    def take_bgstats(self, kind: str, text: str) -> None:
        """Takes one of a BG Stats file's "players", "games" or "plays", in that order."""
        file, found = self._bgstats, json.loads(text)
        if kind != "plays":
            (file.add_player if kind == "players" else file.add_game)(found)
            return
        play = file.next_play(found)
        try:
            self._incoming.append(copy_for_a_device(record_of(play)))
        except BadRecord as cause:
            self._left_out.append(f"Left out {self._bgstats_name}, {play.described()}: {cause}")
            return
        for remark in play.remarks:
            self._remarks.setdefault(remark, []).append(play.described())

    def store_some(self) -> int:
        """Stores a little more. Returns the percentage done, or -1 at the end."""
        for percent in self._steps:
            return percent
        return -1

    def end_load(self) -> str:
        """Ends the load, and returns the lines of its report as JSON."""
        merge = self._merge
        lines = [f"Loaded {merge.added}; {merge.skipped} already here."] + merge.remarks()
        lines += self._not_stored() + self._left_out
        for remark in sorted(self._remarks):
            plays = self._remarks[remark]
            more = (
                f" and {len(plays) - _PLAYS_A_REMARK} more" if len(plays) > _PLAYS_A_REMARK else ""
            )
            lines.append(f"In {', '.join(plays[:_PLAYS_A_REMARK])}{more}: {remark}")
        lines += self._restored
        self._show_what_changed()
        self.begin_load(False)  # Otherwise a large file's games would stay in memory.
        return json.dumps(lines)

    def _not_stored(self) -> list[str]:
        """Returns a line for each new game that the browser had no room for."""
        if self._merge.added + self._merge.skipped == len(self._incoming):
            return []
        stored = {(saved.game, saved.id) for saved in stored_games(self._store, [])}
        lines = []
        for saved in [copy.saved for copy in self._incoming if copy.key() not in stored]:
            about = [games.title(saved.game, saved.options), saved.date[:10]] + saved.names
            lines.append("No room in this browser for: " + ", ".join([a for a in about if a]))
        return lines

    def _show_what_changed(self) -> None:
        """Refreshes the screen. An open game stays open, and is reopened if the load changed it."""
        context, merge = self._app.context, self._merge
        session = context.session
        context.apply_settings()
        if not session:
            if merge.added or merge.updated or self._settings or self._layouts:
                self._app.redirect(ToHome())
        elif session.saved.number in merge.updated:
            in_play = session.journal and session.journal.exists()
            self._app.redirect(ToGame(session.saved.game) if in_play else ToHome())

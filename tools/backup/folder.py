"""The folder that `pull` writes to. No file there loses anything that the device lacks."""

import json
from itertools import count
from pathlib import Path
from typing import Any

from core import BadRecord
from core.records.fields import peek
from tools.backup import record_file, settings_file
from tools.backup.comparison import DIVERGED, EARLIER, LATER, SAME, compare
from tools.backup.copies import Copy, from_record
from tools.backup.export import file_name
from tools.common.terminal import one_line


def write_json(path: Path, value: Any) -> None:
    """Writes the file whole or not at all."""
    scratch = path.with_name(".tallygrove.part")
    scratch.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    scratch.replace(path)


def _unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in numbered if not each.exists()) if path.exists() else path


class BackupFolder:
    def __init__(self, path: Path) -> None:
        path.mkdir(parents=True, exist_ok=True)
        self._path = path
        # The files that no game has claimed yet are listed by id.
        self._files: dict[str, list[Path]] = {}
        self.written = 0
        self.remarks: list[str] = []
        for file in record_file.records_in(path):
            try:
                play_id = str(peek(record_file.load(file), "id", "")).strip()
            except (BadRecord, OSError):
                continue  # An unreadable file is no game's copy, so it is never written to.
            self._files.setdefault(play_id, []).append(file)

    def _order(self, file: Path, ours: Copy, record: dict[str, Any]) -> str:
        """Returns what the file is to the device's copy, or "" if it holds another game."""
        found = record_file.load(file)
        if found == record:
            return SAME
        try:
            theirs = from_record(found)
        except BadRecord:
            return DIVERGED  # Somebody may be half-way through correcting the file.
        return compare(theirs, ours) if theirs.key() == ours.key() else ""

    def put(self, copy: Copy, record: dict[str, Any]) -> None:
        files = self._files.get(record["id"], [])
        by_order = {self._order(file, copy, record): file for file in reversed(files)}
        path = by_order.get(SAME) or by_order.get(EARLIER)
        if path:
            files.remove(path)
        elif LATER in by_order:
            name = one_line(by_order[LATER].name)
            self.remarks.append(f"Left {name} as it is: it is later than the device's copy.")
            return
        else:
            path = _unused(self._path / file_name(record))
            if DIVERGED in by_order:
                self.remarks.append(
                    f"Kept both {one_line(by_order[DIVERGED].name)} and {path.name}: they are"
                    " copies of one game, and neither follows from the other. stats counts one."
                )
        write_json(path, record)
        self.written += 1

    def put_settings(self, sections: settings_file.Sections) -> None:
        path, earlier = self._path / settings_file.NAME, {}
        if not sections:
            return
        if path.exists():
            try:
                earlier = settings_file.read(record_file.load(path))
                differs = bool(settings_file.disagreements(earlier, sections))
            except BadRecord:
                differs = True
            if differs:
                kept = _unused(self._path / record_file.EARLIER_SETTINGS / path.name)
                kept.parent.mkdir(exist_ok=True)
                kept.write_bytes(path.read_bytes())
                name = kept.relative_to(self._path)
                self.remarks.append(f"The settings have changed: the earlier ones are in {name}.")
        write_json(path, settings_file.document(settings_file.combined(earlier, sections)))

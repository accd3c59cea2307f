"""The folder that `import` writes to. It only ever gains files."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from core import BadRecord
from core.records.fields import peek
from tools.backup import record_file
from tools.backup.folder import write_json
from tools.common.terminal import with_progress
from tools.importing.ids import digest

# The count keeps undated games in order. The id's digest identifies even an unreadable file.
_OURS = re.compile(r"import-([0-9]{6,9})-[a-z]+-([0-9a-f]{12})\.json")


def _rows(record: Any) -> list[tuple[str, str]]:
    """Pairs each row of a spreadsheet's game with the part of the id that stands for its number."""
    play_id, players = str(record.get("id")), record.get("players")
    if not (play_id.startswith("sheet-") and isinstance(players, list)):
        return []
    return [(play_id.rpartition("-")[0], digest(player)) for player in players]


class Folder:
    def __init__(self, path: Path) -> None:
        path.mkdir(parents=True, exist_ok=True)
        self._path, self._count = path, 0
        self._files: dict[str, Path] = {}  # The key is the digest of an id.
        self._by_row: dict[tuple[str, str], list[Path]] = defaultdict(list)
        for file in with_progress(record_file.records_in(path), "files there"):
            if ours := _OURS.fullmatch(file.name):
                self._count = max(self._count, int(ours[1]))
                self._files[ours[2]] = file
            try:
                record = record_file.load(file)
                self._files.setdefault(digest(str(peek(record, "id", "")).strip()), file)
            except (BadRecord, OSError):
                continue
            for row in _rows(record):
                self._by_row[row].append(file)

    def copy_of(self, record: dict[str, Any]) -> Path | None:
        return self._files.get(digest(record["id"]))

    def lookalike(self, record: dict[str, Any]) -> Path | None:
        """Finds an imported spreadsheet game that has this number and one of these rows."""
        return next((file for row in _rows(record) for file in self._by_row.get(row, ())), None)

    def add(self, record: dict[str, Any]) -> Path:
        self._count += 1
        key = digest(record["id"])
        path = self._path / f"import-{self._count:06d}-{record['game']}-{key}.json"
        write_json(path, record)
        self._files[key] = path
        return path

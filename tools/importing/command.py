"""`import`: reads every file before it writes anything, and says what became of each play."""

from pathlib import Path
from typing import Any

from core import BadRecord
from firmware.ui.draw import counted
from tools.backup import record_file
from tools.backup.limits import copy_for_a_device
from tools.common.errors import ToolError
from tools.common.terminal import one_line, with_progress
from tools.importing import files
from tools.importing.folder import Folder
from tools.importing.imported_play import ImportedPlay
from tools.importing.spreadsheet import SpreadsheetChoices
from tools.importing.to_record import record_of


def _read(
    path: Path, choices: SpreadsheetChoices, warnings: list[str]
) -> list[tuple[str, ImportedPlay]]:
    """Returns each play with the name of its file."""
    said: list[str] = []
    with record_file.naming(path.name):
        contents = list(files.contents(path, said))
    warnings += [f"{one_line(path.name)}: {line}" for line in said]
    found = []
    for name, data in contents:
        said = []
        with record_file.naming(name):
            found += [(one_line(name), play) for play in files.plays_in(name, data, choices, said)]
        warnings += [f"{one_line(name)}: {line}" for line in said]
    return found


def _holds(file: Path, record: dict[str, Any]) -> bool:
    try:
        return bool(record_file.load(file) == record)
    except (BadRecord, OSError):
        return False


class _Import:
    def __init__(self, to: Path) -> None:
        self._folder = Folder(to)
        self.written: list[str] = []
        self.differing: list[str] = []
        self.left_out: list[str] = []
        self.known = 0

    def take(self, source: str, play: ImportedPlay) -> None:
        what = f"{source}, {play.described()}"
        try:
            record = record_of(play)
            copy_for_a_device(record)
        except BadRecord as cause:
            self.left_out.append(f"Left out {what}: {cause}")
            return
        if copy := self._folder.copy_of(record):
            self.known += 1
            if not _holds(copy, record):
                self.differing.append(f"Kept {one_line(copy.name)}, which differs from {what}")
            return
        if other := self._folder.lookalike(record):
            play.remark(f"if it is a corrected {one_line(other.name)}, delete that file")
        path = self._folder.add(record)
        self.written.append("; ".join([f"Wrote {path.name} from {what}", *play.remarks]))


def import_files(paths: list[Path], to: Path, choices: SpreadsheetChoices) -> None:
    if not choices.game.strip():
        raise ToolError("--game needs a name")
    warnings: list[str] = []
    plays = [play for path in paths for play in _read(path, choices, warnings)]
    done = _Import(to)
    try:
        for source, play in with_progress(plays, "plays"):
            done.take(source, play)
    finally:  # Changes to a play are reported only once, so a full disk must not lose the report.
        for line in done.written + done.differing + done.left_out + warnings:
            print(line)
    print(
        f"Wrote {counted(len(done.written), 'game')} to {one_line(to)};"
        f" {done.known} already there; {len(done.left_out)} left out"
    )

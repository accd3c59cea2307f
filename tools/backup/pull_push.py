"""`pull` and `push`: a device's saved games as records, over a cable or from a folder."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from firmware.saves.store import Store
from firmware.ui.draw import counted
from hal.reserve import BLOCK
from tools.backup import record_file, settings_file
from tools.backup.export import copies_with_records
from tools.backup.folder import BackupFolder
from tools.backup.limits import copy_for_a_device
from tools.backup.merge import Merge
from tools.backup.restore import restore
from tools.common.errors import ToolError
from tools.common.terminal import one_line, run_with_progress, with_progress
from tools.devices import flash, free_space


@contextmanager
def _device(port: str | None, folder: Path | None) -> Iterator[Store]:
    """Yields a device's saves in memory. Changes are written back if all fit."""
    if folder:
        before = flash.read(folder)
        after = dict(before)
        yield Store(flash.in_memory(after))
        if after != before:
            free_space.require(before, after, *free_space.of_a_folder(folder, before))
            flash.write(folder, before, after)
        return
    from tools.devices.cable import connect

    with connect(port) as board:
        board.require_storage()
        paths = with_progress(board.files_under(flash.SAVES), "files read")
        before = {path.partition("/")[2]: board.read(path) for path in paths}
        after = dict(before)
        yield Store(flash.in_memory(after))
        if after != before:
            held = len(board.files_under(free_space.RESERVE))
            free_space.require(before, after, board.free_bytes() // BLOCK, held)
        for name, data in with_progress(flash.changes(before, after), "files written"):
            if data is None:
                board.remove(f"{flash.SAVES}/{name}")
            else:
                board.write(f"{flash.SAVES}/{name}", data)


def pull(port: str | None, folder: Path | None, to: Path) -> None:
    if folder and not folder.is_dir():
        raise ToolError(f"{one_line(folder)}: no such folder")
    if folder and not flash.is_a_device(folder):
        raise ToolError(
            f"{one_line(folder)}: not a device: it has no {flash.SAVES} folder,"
            " and Tallygrove is not installed in it"
        )
    trouble: list[str] = []
    with _device(port, folder) as store:
        found = list(copies_with_records(store, trouble))
        sections = settings_file.stored_on(store, trouble)
    backup = BackupFolder(to)
    for copy, record in with_progress(found, "games"):
        backup.put(copy, record)
    backup.put_settings(sections)
    for line in trouble:
        print("Warning: " + line, file=sys.stderr)
    print(f"Wrote {counted(backup.written, 'game')} to {one_line(to)}", *backup.remarks, sep="\n")


def push(port: str | None, folder: Path | None, sources: list[Path]) -> None:
    if not sources:
        raise ToolError("name the records to push, or a folder of them")
    incoming, layouts = record_file.records_and_layouts(sources, copy_for_a_device)
    settings = record_file.load_all(sources, settings_file.read, settings_file.SUFFIX)
    alone = all(source.suffix == settings_file.SUFFIX for source in sources)
    said: list[str] = []
    with _device(port, folder) as store:
        merge = Merge(store, incoming)
        run_with_progress(restore(store, merge, settings, layouts, alone, said), "stored")
    summary = f"Added {counted(merge.added, 'game')}; {merge.skipped} already there"
    print(*[summary] * bool(incoming or not layouts), *merge.remarks(), *said, sep="\n")

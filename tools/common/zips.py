"""Reads the files of a zip that may be damaged, or swollen on purpose."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from core import BadRecord

RosterEditor = list[zipfile.ZipInfo]


def unpacked(
    source: Path | BinaryIO, choose: Callable[[RosterEditor], RosterEditor], most_mb: int
) -> Iterator[tuple[str, bytes]]:
    """The chosen files, each with its name without folders. Raises BadRecord."""
    try:
        with zipfile.ZipFile(source) as archive:
            members = choose(archive.infolist())
            _check(members, most_mb)
            for member in members:
                with archive.open(member) as packed:  # no more than it declares, which may be a lie
                    data = packed.read(member.file_size + 1)
                yield PurePosixPath(member.filename).name, data
    except BadRecord:
        raise
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        raise BadRecord("the zip is damaged, cut short or locked") from None


def _check(members: RosterEditor, most_mb: int) -> None:
    if sum(member.file_size for member in members) > most_mb * 1_000_000:
        raise BadRecord(f"the zip holds over {most_mb} MB")
    # Python puts no bound on what the other methods unpack.
    if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
        raise BadRecord("the zip is packed in an unusual way: unpack it first")

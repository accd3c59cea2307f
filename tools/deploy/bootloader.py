"""A board in its bootloader: a drive that takes a UF2 file."""

import contextlib
import time
from pathlib import Path
from typing import NamedTuple

import psutil

from tools.common.errors import ToolError
from tools.deploy.targets import write_through
from tools.devices.chips import CHIPS, Chip

PATIENCE_S = 30


class Drive(NamedTuple):
    folder: Path
    chip: Chip


def at(folder: Path) -> Drive | None:
    with contextlib.suppress(OSError):
        info = (folder / "INFO_UF2.TXT").read_bytes()
        for chip in CHIPS.values():
            if f"Board-ID: {chip.bootloader_id}".encode() in info:
                return Drive(folder, chip)
    return None


def drives() -> set[Drive]:
    folders = [Path(partition.mountpoint) for partition in psutil.disk_partitions()]
    return {drive for drive in map(at, folders) if drive}


def wait_for(chip: Chip, others: set[Drive]) -> Drive:
    """Waits for the drive of a board just sent to its bootloader, ignoring the `others`."""
    deadline = time.monotonic() + PATIENCE_S
    while time.monotonic() < deadline:
        for drive in drives() - others:
            if drive.chip == chip:
                return drive
        time.sleep(0.2)
    raise ToolError(
        "the board is in its bootloader, but its drive is not mounted: mount it, and run this"
        " again with --to and its path. Nothing on the board has changed"
    )


def copy(image: bytes, drive: Drive) -> None:
    try:
        write_through(drive.folder / "tallygrove.uf2", image)
    except OSError as error:
        if error.filename:  # The file could not even be opened.
            raise
        # The board leaves as the last block arrives, so this is no proof of a failure.
        print(f"The drive ended with: {error.strerror}. If the app does not start, run this again.")
    else:
        print("The image is copied, and the board is restarting. Saved games are kept.")

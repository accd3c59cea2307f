"""A MicroPython board at the end of a cable, through mpremote."""

import contextlib
import errno
import io
import os
from collections.abc import Iterator

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

from tools.errors import ToolError

OLDEST = (1, 25)  # the first with miso=None, and with blit from a plain buffer
_BYTECODE = 6
_VENDORS = (0x2E8A, 0x239A, 0xF055)  # Raspberry Pi, Adafruit, MicroPython
_GET_MICROPYTHON = (
    "hold BOOTSEL while plugging it in, and copy on the .uf2 from micropython.org/download"
)
_HELPERS = """
import binascii, hashlib, os, sys
def _digest(path):
    try:
        with open(path, "rb") as file:
            digest = hashlib.sha256()
            while chunk := file.read(512):
                digest.update(chunk)
            return binascii.hexlify(digest.digest()).decode()
    except OSError:
        return ""
def _files(folder):
    try:
        entries = [(folder + "/" + entry[0], entry[1]) for entry in os.ilistdir(folder)]
    except OSError:
        return []
    return sum([_files(path) if kind & 0x4000 else [path] for path, kind in entries], [])
def _folders(path):
    parts = path.split("/")
    for count in range(1, len(parts)):
        try:
            os.mkdir("/".join(parts[:count]))
        except OSError:
            pass
"""


class Board:
    def __init__(self, transport: SerialTransport) -> None:
        self._transport = transport
        transport.exec("import sys")
        facts = "sys.implementation.name, sys.implementation.version[:3], sys.platform"
        check_firmware(*transport.eval(f"({facts}, getattr(sys.implementation, '_mpy', 0))"))
        transport.exec(_HELPERS)

    def digests(self, paths: list[str]) -> dict[str, str]:
        found: dict[str, str] = {}
        for start in range(0, len(paths), 10):
            some = paths[start : start + 10]
            found |= dict(zip(some, self._transport.eval(f"[_digest(p) for p in {some!r}]")))
        return {path: digest for path, digest in found.items() if digest}

    def files_under(self, folder: str) -> list[str]:
        return self._transport.eval(f"_files({folder!r})")

    def read(self, path: str) -> bytes:
        return bytes(self._transport.fs_readfile(path, chunk_size=1024))

    def write(self, path: str, data: bytes) -> None:
        self._transport.fs_writefile("tallygrove.part", data, chunk_size=1024)
        self._transport.exec(f"_folders({path!r})\nos.rename('tallygrove.part', {path!r})")

    def write_code(self, path: str, data: bytes) -> None:
        # In place: renames would lengthen the root's log, which every import has to read.
        self._transport.exec(f"_folders({path!r})")
        self._transport.fs_writefile(path, data, chunk_size=1024)

    def remove(self, path: str) -> None:
        self._transport.fs_rmfile(path)


def check_firmware(name: str, version: tuple[int, ...], platform: str, mpy: int) -> None:
    running = f"the board runs {name} {'.'.join(str(part) for part in version)} for {platform}"
    if name == "circuitpython":
        raise ToolError(
            f"{running}. Use its drive (deploy --board picosystem-circuitpython --to DRIVE, or pull"
            f" --flash DRIVE), or install MicroPython: {_GET_MICROPYTHON}"
        )
    if platform not in ("rp2", "linux", "darwin"):  # the unix port stands in for a board in tests
        raise ToolError(f"{running}, but Tallygrove needs a Pico or another RP2040 or RP2350 board")
    if name != "micropython" or version < OLDEST:
        wanted = ".".join(str(part) for part in OLDEST)
        raise ToolError(f"{running}, but needs MicroPython {wanted} or later: {_GET_MICROPYTHON}")
    if mpy & 0xFF != _BYTECODE:
        raise ToolError(f"{running}, whose bytecode this version cannot make: update Tallygrove")


def find_port() -> str:
    ports = sorted(port.device for port in list_ports.comports() if port.vid in _VENDORS)
    if not ports:
        raise ToolError(
            "no board found. Use a USB cable that carries data, and in WSL attach it with usbipd."
            f" A new board needs MicroPython first: {_GET_MICROPYTHON}"
        )
    if len(ports) > 1:
        raise ToolError(f"several boards found: choose one with --port ({', '.join(ports)})")
    return ports[0]


def _open(port: str) -> SerialTransport:
    if "://" in port or (os.name == "posix" and not os.path.exists(port)):
        raise ToolError(
            f"{port}: no such port. Plug the board in, or leave out --port to look for it"
        )
    if os.name == "posix" and not os.access(port, os.R_OK | os.W_OK):
        raise ToolError(
            f"{port}: permission denied. Run `sudo usermod -aG dialout $USER` (uucp on Arch),"
            " then log out and in again"
        )
    try:
        return SerialTransport(port, timeout=5)
    except TransportError:
        raise ToolError(
            f"{port} is busy: close Thonny or any serial terminal, and try again"
        ) from None


@contextlib.contextmanager
def connect(port: str | None) -> Iterator[Board]:
    """Stops the app, and restarts the board afterwards."""
    port = port or find_port()
    transport = _open(port)
    try:
        try:
            with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it heard
                transport.enter_raw_repl(soft_reset=False, timeout_overall=4)
        except TransportError:
            raise ToolError(f"{port} does not answer as MicroPython: {_GET_MICROPYTHON}") from None
        yield Board(transport)
        with contextlib.suppress(TransportError, OSError):  # the port goes as the board restarts
            transport.exec_raw_no_follow("import machine\nmachine.reset()")
    except (TransportError, OSError) as error:
        said = error.error_output if isinstance(error, TransportExecError) else ""
        if getattr(error, "errno", 0) == errno.ENOSPC or said.strip().endswith(("28", "ENOSPC")):
            raise ToolError(
                "the board is full: pull and delete some games, and run this again"
            ) from None
        cause = said.strip().splitlines()[-1] if said else "the connection was lost"
        raise ToolError(f"{port}: {cause}. No game is harmed; run this again to finish") from None
    finally:
        with contextlib.suppress(OSError):
            transport.close()

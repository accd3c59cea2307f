"""A MicroPython board at the end of a cable, through mpremote."""

import contextlib
import errno
import io
import os
from collections.abc import Iterator

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

from core import BadRecord
from hal.storage import free_in
from tools.common.errors import ToolError
from tools.devices.board_helpers import HELPERS
from tools.devices.chips import RP2040, RP2350, Chip

OLDEST = (1, 25)  # This is the first MicroPython with miso=None, and with blit from a plain buffer.
PATIENCE_S = 5  # A port that is silent for longer is taken for something other than a board.
_BYTECODE = 6
_VENDORS = (0x2E8A, 0x239A, 0xF055)  # These are Raspberry Pi, Adafruit and MicroPython.
_INSTALL = (
    "hold BOOTSEL while plugging the board in, or a PicoSystem's X while switching it on,"
    " and run `tallygrove deploy` with --image (see docs/building.md)"
)


class Board:
    def __init__(self, transport: SerialTransport, any_version: bool) -> None:
        self._transport = transport
        transport.exec("import sys")
        facts = "sys.implementation.name, sys.implementation.version[:3], sys.platform"
        name, version, platform = transport.eval(f"({facts})")
        check_kind(name, version, platform)
        if not any_version:
            check_version(version, transport.eval("getattr(sys.implementation, '_mpy', 0)"))
        transport.exec(HELPERS)
        self._machine: str = transport.eval("getattr(sys.implementation, '_machine', '')")

    def has_our_image(self) -> bool:
        return self._machine.startswith("Tallygrove")

    def chip(self) -> Chip:
        return RP2350 if "RP2350" in self._machine else RP2040

    def has_an_rp2040(self) -> bool:
        return "RP2040" in self._machine

    def storage_bytes(self) -> int:
        # ioctl 4 gives the number of blocks.
        return 4096 * self._transport.eval("__import__('rp2').Flash().ioctl(4, 0)")

    def free_bytes(self) -> int:
        return free_in(self._transport.eval("os.statvfs('/')"))

    def saves_version(self) -> int:
        """Returns the version that the board's Tallygrove writes, or 0 if it has none."""
        return self._transport.eval("_saves_version()")

    def require_storage(self) -> None:
        if not self._transport.eval("os.statvfs('/')[0]"):
            raise ToolError(
                "the board's storage holds another program's data, or is damaged:"
                ' see "Storage that cannot be read" in docs/install.md'
            )

    def restart(self) -> None:
        self._leave("reset")

    def enter_bootloader(self) -> None:
        self._leave("bootloader")

    def _leave(self, how: str) -> None:
        # The port vanishes as the board restarts.
        with contextlib.suppress(TransportError, OSError):
            if self._transport.serial.is_open:
                self._transport.exec_raw_no_follow(f"import machine\nmachine.{how}()")
                self._transport.close()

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
        try:
            self._transport.fs_writefile("tallygrove.part", data, chunk_size=1024)
        except OSError:  # The board raised this, and the partial file would keep it full.
            with contextlib.suppress(OSError, TransportError):
                self._transport.exec("f.close()")
            with contextlib.suppress(OSError, TransportError):
                self.remove("tallygrove.part")
            raise
        self._transport.exec(f"_folders({path!r})\nos.rename('tallygrove.part', {path!r})")

    def write_code(self, path: str, data: bytes) -> None:
        # Code is written in place, since renames would lengthen the log that every import reads.
        self._transport.exec(f"_folders({path!r})")
        self._transport.fs_writefile(path, data, chunk_size=1024)

    def remove(self, path: str) -> None:
        self._transport.fs_rmfile(path)

    def remove_if_empty(self, folder: str) -> None:
        self._transport.exec(f"_remove_if_empty({folder!r})")


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(str(part) for part in version)


def check_kind(name: str, version: tuple[int, ...], platform: str) -> None:
    running = f"the board runs {name} {_dotted(version)} for {platform}"
    if name == "circuitpython":
        raise ToolError(
            f"{running}. Use its drive (deploy --to DRIVE, or pull --flash DRIVE). To leave"
            f" CircuitPython, pull your games, {_INSTALL}"
        )
    if name != "micropython":
        raise ToolError(f"{running}, but Tallygrove needs MicroPython: {_INSTALL}")
    if platform not in ("rp2", "linux", "darwin"):  # The unix port stands in for a board in tests.
        raise ToolError(f"{running}, but Tallygrove needs a Pico or another RP2040 or RP2350 board")


def check_version(version: tuple[int, ...], mpy: int) -> None:
    running = f"the board runs MicroPython {_dotted(version)}"
    if version < OLDEST:
        raise ToolError(
            f"{running}, but needs MicroPython {_dotted(OLDEST)} or later: update it from"
            " micropython.org/download, or run `tallygrove deploy` with --image"
        )
    if mpy & 0xFF != _BYTECODE:
        raise ToolError(f"{running}, whose bytecode this version cannot make: update Tallygrove")


def ports() -> list[str]:
    return sorted(port.device for port in list_ports.comports() if port.vid in _VENDORS)


def find_port() -> str:
    found = ports()
    if not found:
        raise ToolError(
            "no board found. Use a USB cable that carries data, and in WSL attach it with usbipd."
            f" For a new board, {_INSTALL}"
        )
    if len(found) > 1:
        raise ToolError(f"several boards found: choose one with --port ({', '.join(found)})")
    return found[0]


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
        return SerialTransport(port, timeout=PATIENCE_S)
    except TransportError:
        raise ToolError(
            f"{port} is busy: close Thonny or any serial terminal, and try again"
        ) from None


@contextlib.contextmanager
def connect(port: str | None, any_version: bool = False) -> Iterator[Board]:
    """Stops the app, and restarts the board afterwards."""
    port = port or find_port()
    transport = _open(port)
    try:
        try:
            # Otherwise mpremote prints what it heard.
            with contextlib.redirect_stdout(io.StringIO()):
                transport.enter_raw_repl(soft_reset=False, timeout_overall=PATIENCE_S)
        except TransportError:
            raise ToolError(f"{port} does not answer as MicroPython: {_INSTALL}") from None
        board = Board(transport, any_version)
        try:
            yield board
        except (ToolError, BadRecord):  # A refusal of ours must not leave the app stopped.
            board.restart()
            raise
        board.restart()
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
            if transport.serial.is_open:
                transport.close()

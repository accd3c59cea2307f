"""Buttons, power and storage that a host program drives."""

import io
import random
from typing import Any, BinaryIO, Callable, Iterable

from hal.buttons import Buttons
from hal.power import NOISE_BITS, Power
from hal.reserve import Reserve
from hal.storage import Bytes, Storage

_NO_FILE, _NO_SPACE = 2, 28
NO_CHANCE = -1  # With this seed every draw is 0, as on a chip without noise.


class HostButtons(Buttons):
    held = -1

    def is_down(self, key: int) -> bool:
        return key == self.held


class HostPower(Power):
    """Power whose time the host sets. A seed makes every run the same.

    A page sets `draw_bits` to the browser's randomness, and sounds a tone when `tones` goes up.
    """

    def __init__(self, seed: int) -> None:
        self.now = self.tones = 0
        self.today = ""
        self.fault: Exception | None = None  # This is the last that was reported.
        self.draw_bits: Callable[[int], int] = random.getrandbits
        self._has_chance = seed != NO_CHANCE
        random.seed(seed)

    def ticks(self) -> int:
        return self.now

    def date(self) -> str:
        return self.today

    def report(self, error: Exception) -> None:
        self.fault = error
        super().report(error)

    def sound(self, is_on: bool) -> None:
        self.tones += is_on

    def noise(self) -> int:
        return self.draw_bits(NOISE_BITS) if self._has_chance else 0


class HostStorage(Storage):
    """Files, in hex, in a host's store that has `names`, `get`, `set` and `remove`."""

    def __init__(self, store: Any) -> None:
        self._store = store
        self.reserve = Reserve()  # A host rewrites a file in place, so it needs no reserve.
        self._was_full = False

    def names(self, folder: str = "") -> list[str]:
        paths = [name.rpartition("/") for name in self._store.names().split()]
        return [name for within, _, name in paths if within == folder]

    def size(self, name: str) -> int:
        return len(self._store.get(name)) // 2 if name in self._store.names().split() else -1

    def open(self, name: str) -> BinaryIO:
        if not self.has(name):
            raise OSError(_NO_FILE)
        return io.BytesIO(self.read(name))

    def read(self, name: str) -> bytes:
        return bytes.fromhex(self._store.get(name))

    def append(self, name: str, chunks: Iterable[Bytes]) -> None:
        self.replace(name, [self.read(name)] + list(chunks))

    def replace(self, name: str, chunks: Iterable[Bytes]) -> None:
        try:
            self._write(name, b"".join([bytes(chunk) for chunk in chunks]))
        except OSError:
            self._was_full = True
            raise

    def _write(self, name: str, data: bytes) -> None:
        if not self._store.set(name, data.hex() if data else ""):
            raise OSError(_NO_SPACE)

    def create(self, name: str) -> None:
        self.replace(name, ())

    def remove(self, name: str) -> None:
        self._store.remove(name)

    def is_short(self) -> bool:
        return self._was_full  # A browser does not say how much room is left.

    def free_bytes(self) -> int | None:
        return None

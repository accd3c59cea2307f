"""The checksummed frame that everything stored is wrapped in.

A frame is a tag, a 16-bit length, the payload and a CRC-32. That much never changes, so a release
can always tell a newer format (a sound frame with a higher version for its tag) from damage.
"""

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hal.storage import Storage

VERSION = 1
OVERHEAD = 7
LARGEST_PAYLOAD = 0xFFFF


class Newer(Exception):
    """Written by a later release, and so to be left alone."""


def _checksum(body: bytes, chain: bytes) -> bytes:
    return crc32(body, crc32(chain)).to_bytes(4, "little")


def frame(tag: int, payload: bytes, chain: bytes = b"") -> bytes:
    """`chain` is the checksum of the frame before, which shows up a frame that has gone missing."""
    body = bytes((tag, len(payload) & 255, len(payload) >> 8)) + payload
    return body + _checksum(body, chain)


def frame_end(data: bytes, at: int, chain: bytes = b"") -> int:
    """Where the frame at `at` ends, or -1 if it is not sound."""
    if at + OVERHEAD > len(data):
        return -1
    end = at + OVERHEAD + (data[at + 1] | data[at + 2] << 8)
    sound = end <= len(data) and _checksum(data[at : end - 4], chain) == data[end - 4 : end]
    return end if sound else -1


def document(data: bytes) -> bytes:
    """The payload of a versioned frame. Raises ValueError at damage, or Newer."""
    end = frame_end(data, 0)
    if end > 0 and data[0] > VERSION:
        raise Newer
    if end != len(data) or data[0] != VERSION:
        raise ValueError("damaged")
    return data[3:-4]


def to_json(value: "Any") -> bytes:
    try:  # MicroPython misreads the surrogate pairs that CPython writes by default
        return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()  # type: ignore[call-overload, unused-ignore]
    except TypeError:
        return json.dumps(value, separators=(",", ":")).encode()


def set_aside(storage: "Storage", names: list[str]) -> None:
    """Keep copies of damaged files, under names of their own."""
    batch = len(storage.names("damaged"))
    while any(storage.size(f"damaged/{batch}-{name}") >= 0 for name in names):
        batch += 1
    for name in names:
        storage.replace(f"damaged/{batch}-{name}", (storage.read(name),))

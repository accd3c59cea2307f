"""The checksummed frame that everything stored is wrapped in.

A frame is a tag, a 16-bit length, the payload and a CRC-32. That much never changes, so a release
can always tell a newer format (a sound frame with a higher version for its tag) from damage.
"""

from binascii import crc32
from typing import BinaryIO

from hal.storage import Bytes

OVERHEAD = 7


def envelope(tag: int, *payload: Bytes, chain: bytes = b"") -> list[Bytes]:
    """In pieces, so that a long game is never copied whole. The last is the checksum.

    `chain` is the checksum of the frame before, which shows up a frame that has gone missing.
    """
    length = sum([len(piece) for piece in payload])
    pieces, checksum = [bytes((tag, length & 255, length >> 8))] + list(payload), crc32(chain)
    for piece in pieces:
        checksum = crc32(piece, checksum)
    return pieces + [checksum.to_bytes(4, "little")]


def envelope_end(data: bytes, at: int, chain: bytes = b"") -> int:
    """Where the frame at `at` ends, or -1 if it is not sound."""
    if at + OVERHEAD > len(data):
        return -1
    end = at + OVERHEAD + (data[at + 1] | data[at + 2] << 8)
    checksum = crc32(memoryview(data)[at : end - 4], crc32(chain)).to_bytes(4, "little")
    return end if data[end - 4 : end] == checksum else -1


def read_next(file: BinaryIO) -> bytes:
    """As much as the frame that begins here says that it has. It is not checked."""
    head = file.read(3)
    return head + file.read(int.from_bytes(head[1:], "little") + OVERHEAD - 3)

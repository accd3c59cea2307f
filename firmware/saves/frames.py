"""The checksummed frame that everything stored is wrapped in.

A frame is a tag, a 16-bit length, the payload and a CRC-32. That much never changes, so a release
can always tell a newer format (a sound frame with a higher version for its tag) from damage.
"""

from binascii import crc32

OVERHEAD = 7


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

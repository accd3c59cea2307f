"""A checksum of JSON, which tells whether a file has been edited since it was written."""

from binascii import crc32
from typing import Any


def json_checksum(value: Any, so_far: int = 0) -> int:
    """Returns a checksum that does not depend on the spacing, the key order or the Python."""
    if isinstance(value, dict):
        value = [[key, value[key]] for key in sorted(value)]
    if not isinstance(value, (list, tuple)):
        return crc32(_bytes(value) + b"\n", so_far)
    so_far = crc32(b"[", so_far)
    for each in value:
        so_far = json_checksum(each, so_far)
    return crc32(b"]", so_far)


def _bytes(value: Any) -> bytes:
    try:
        return str(value).encode()
    except UnicodeError:  # The text has half an emoji, which no file of ours does.
        return b"?"

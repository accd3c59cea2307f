"""Moves packed into bytes, as they are kept in memory and in flash.

A move is a head byte, 0x80 + verb, then its arguments below 0x80. An entry is the moves of one
confirmation, undone together: each but its first has JOINED set.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .game import Move

_HEAD = 0x80
_JOINED = 0x40
_WIDE = 0x7F  # an argument of 127 or more: two more bytes follow, high then low


def pack(moves: "Iterable[Move]") -> bytearray:
    """One entry."""
    out = bytearray()
    for move in moves:
        out.append(_HEAD | (_JOINED if out else 0) | move[0])
        for number in move[1:]:
            if number >= _WIDE:
                out.append(_WIDE)
                out.append(number >> 7)
            out.append(number & 0x7F)
    return out


def unpack(log: bytearray, at: int, end: int) -> "list[Move]":
    moves: list[list[int]] = []
    while at < end:
        byte = log[at]
        if byte >= _HEAD:
            moves.append([byte & 0x3F])
        elif byte == _WIDE:
            moves[-1].append(log[at + 1] << 7 | log[at + 2])
            at += 2
        else:
            moves[-1].append(byte)
        at += 1
    return [tuple(move) for move in moves]


def entry_end(log: bytearray, at: int) -> int:
    at += 1
    while at < len(log) and log[at] & 0xC0 != _HEAD:
        at += 1
    return at


def entry_start(log: bytearray, end: int) -> int:
    end -= 1
    while end > 0 and log[end] & 0xC0 != _HEAD:
        end -= 1
    return end

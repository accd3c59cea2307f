"""Moves packed into bytes, as they are kept in memory and in flash.

A move is a head byte, 0x80 + its code, then its numbers below 0x80. An entry is the moves of one
confirmation, undone together: each but its first has JOINED set.
"""

from typing import Any, Iterable

from .moves import MoveOf

_HEAD = 0x80
_JOINED = 0x40
_CODE = 0x3F
_WIDE = 0x7F  # A number of 127 or more is this byte and two more, high then low.


def pack(moves: Iterable[MoveOf[Any]]) -> bytearray:
    """Packs moves as one entry."""
    out = bytearray()
    for move in moves:
        out.append(_HEAD | (_JOINED if out else 0) | move.CODE)
        for number in move.numbers:
            if number >= _WIDE:
                out.append(_WIDE)
                out.append(number >> 7)
            out.append(number & 0x7F)
    return out


def unpack(log: bytearray, at: int, end: int) -> list[tuple[int, list[int]]]:
    """Returns each move's code and numbers."""
    moves: list[tuple[int, list[int]]] = []
    while at < end:
        byte = log[at]
        if byte >= _HEAD:
            moves.append((byte & _CODE, []))
        elif byte == _WIDE:
            moves[-1][1].append(log[at + 1] << 7 | log[at + 2])
            at += 2
        else:
            moves[-1][1].append(byte)
        at += 1
    return moves


def entry_end(log: bytearray, at: int) -> int:
    at += 1
    while at < len(log) and log[at] & (_HEAD | _JOINED) != _HEAD:
        at += 1
    return at


def entry_start(log: bytearray, end: int) -> int:
    end -= 1
    while end > 0 and log[end] & (_HEAD | _JOINED) != _HEAD:
        end -= 1
    return end

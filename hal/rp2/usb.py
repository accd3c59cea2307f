"""Tells whether a computer is at the other end of the cable. Both chips have these registers."""

from machine import mem32

from hal.buttons import elapsed

_ADDRESS = 0x50110000  # The datasheet calls it ADDR_ENDP.
_HEARTBEAT = 0x50110048  # A computer counts SOF_RD up every millisecond.
_CONTROL = 0x5011004C  # The datasheet calls it SIE_CTRL.
_PULL_UP = 1 << 16  # The pull-up tells a computer that something is plugged in.
_SET, _CLEAR = 0x2000, 0x3000  # A write at these offsets from a register sets or clears bits.
_LISTEN_MS = 500  # A computer waits 100 ms before it speaks to a new device, and a hub adds more.


class Usb:
    def __init__(self) -> None:
        self._heartbeat = -1
        self._heard_at = 0

    def is_quiet(self, now: int) -> bool:
        """Returns whether no computer is heard. The address is no guide: it outlasts the cable."""
        heartbeat = mem32[_HEARTBEAT]
        if heartbeat != self._heartbeat:
            self._heartbeat, self._heard_at = heartbeat, now
        return elapsed(now, self._heard_at) > _LISTEN_MS

    def hide(self) -> None:
        """Hides the board from USB, unless a computer has already set it up.

        Light sleep otherwise stops USB, and a computer would give up on a board that cannot answer.
        """
        if not mem32[_ADDRESS] & 0x7F:
            mem32[_CONTROL + _CLEAR] = _PULL_UP

    def listen(self) -> None:
        mem32[_CONTROL + _SET] = _PULL_UP
        self._heartbeat = -1

"""Eight buttons: presses are queued, and held directions repeat."""

UP, DOWN, LEFT, RIGHT, A, B, X, Y = range(8)
NAMES = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "X", "Y")
NONE = -1

_QUEUE = 32
_FIRST_REPEAT_MS = 380
_SLOWEST_MS, _FASTEST_MS, _SPEED_UP_MS = 150, 50, 10


def elapsed(now: int, then: int) -> int:
    """Returns the milliseconds between two ticks.

    Ticks wrap at 2**29 on CircuitPython, and at 2**30 elsewhere.
    """
    return (now - then) & 0x1FFFFFFF


class Buttons:
    """The base of all buttons. A driver calls `queue` for each press, and answers `is_down`."""

    can_bounce = True

    def __init__(self) -> None:
        self.debounce_ms = 20
        self.flipped = False  # The device is held upside down.
        self._ring = bytearray(_QUEUE)
        self._head = self._tail = 0  # An interrupt moves only the head, and `poll` only the tail.
        self._held = NONE
        self._since = self._wait = 0

    def queue(self, key: int) -> None:
        """Queues a press. It allocates nothing, so it is safe in an interrupt."""
        head = (self._head + 1) % _QUEUE
        if head != self._tail:
            self._ring[self._head] = key
            self._head = head

    def is_down(self, key: int) -> bool:
        return False

    def set_debounce(self, ms: int) -> None:
        self.debounce_ms = ms

    def may_repeat(self) -> bool:
        return self._held != NONE

    def stop_repeating(self) -> None:
        self._held = NONE

    def poll(self, now: int) -> int:
        """Returns the next key, or NONE."""
        if self._tail != self._head:
            key = self._ring[self._tail]
            self._tail = (self._tail + 1) % _QUEUE
            self._held = key if key < A else NONE
            self._since, self._wait = now, _FIRST_REPEAT_MS
        elif self._held == NONE or not self.is_down(self._held):
            self._held = NONE
            return NONE
        elif elapsed(now, self._since) < self._wait:
            return NONE
        else:
            key, self._since = self._held, now
            self._wait = max(min(self._wait - _SPEED_UP_MS, _SLOWEST_MS), _FASTEST_MS)
        return key ^ 1 if self.flipped and key < A else key

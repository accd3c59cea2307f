"""A game and the entries that led to it: enter, undo and redo."""

from .game import Game, Illegal
from .log import entry_end, entry_start, pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .game import Move

# Undo replays from the last checkpoint, so these trade its time against memory.
_CHECKPOINT_EVERY = 6
_MOST_CHECKPOINTS = 8
_ENTRIES_A_SLICE = 48
_NEAR = 120  # bytes of log


class Timeline:
    def __init__(self, game: Game, log: bytearray | None = None) -> None:
        self.game = game
        self.log = bytearray() if log is None else log
        self.end = 0  # the log is played up to here; the rest can be redone
        self._checkpoints = [(0, game.snapshot())]
        self._since_checkpoint = 0

    def moves(self) -> "list[Move]":
        return unpack(self.log, 0, self.end)

    def enter(self, *moves: "Move") -> bytearray:
        """Play all of the moves or, raising Illegal, none. Returns the packed entry."""
        before = self.game.snapshot() if len(moves) > 1 else None
        try:
            for move in moves:
                self.game.play(move)
        except Illegal:
            if before:
                self.game.restore(before)
            raise
        entry = pack(moves)
        self.log[self.end :] = entry
        self._reached(len(self.log))
        return entry

    def can_redo(self) -> bool:
        return self.end < len(self.log)

    def redo(self) -> "list[Move]":
        """Play the next entry of the log, and return its moves."""
        end = entry_end(self.log, self.end)
        moves = unpack(self.log, self.end, end)
        for move in moves:
            self.game.play(move)
        self._reached(end)
        return moves

    def undo(self) -> "list[Move]":
        """Take back the last entry, and return its moves."""
        start = entry_start(self.log, self.end)
        undone = unpack(self.log, start, self.end)
        while self._checkpoints[-1][0] > start:
            self._checkpoints.pop()
        self.end, snapshot = self._checkpoints[-1]
        self.game.restore(snapshot)
        self._since_checkpoint = 0
        while self.end < start:
            self.redo()
        return undone

    def play_to(self, end: int) -> "Iterator[int]":
        """Redo up to `end`, yielding the percentage done now and then."""
        while self.end < end:
            for _ in range(_ENTRIES_A_SLICE):
                if self.end < end:
                    self.redo()
                if end - self.end > _NEAR:
                    self._since_checkpoint = 0  # one a slice will do, so far back
            self._checkpoint()
            yield 100 * self.end // end

    def _reached(self, end: int) -> None:
        self.end = end
        self._since_checkpoint += 1
        if self._since_checkpoint == _CHECKPOINT_EVERY:
            self._checkpoint()

    def _checkpoint(self) -> None:
        self._since_checkpoint = 0
        if self._checkpoints[-1][0] < self.end:
            self._checkpoints.append((self.end, self.game.snapshot()))
        if len(self._checkpoints) > _MOST_CHECKPOINTS:
            self._thin_out()

    def _thin_out(self) -> None:
        """Drop the one that leaves the smallest gap for its age: they thin out with distance."""
        at = [end for end, _ in self._checkpoints]
        gaps = [
            ((at[index + 1] - at[index - 1]) * 64 // (self.end - at[index]), index)
            for index in range(1, len(at) - 1)
        ]
        self._checkpoints.pop(min(gaps)[1])

"""A game and the entries that led to it: enter, undo and redo."""

from typing import Generic, Iterator

from .game import G_co, Illegal
from .move_log import entry_end, entry_start, pack, unpack
from .moves import MoveOf
from .rules import Rules

# Undo replays from the last checkpoint, so these trade its time against memory.
_CHECKPOINT_EVERY = 6
_MOST_CHECKPOINTS = 8
_ENTRIES_A_SLICE = 48
_NEAR_BYTES = 120


class Timeline(Generic[G_co]):
    expects_undo = True  # If False, entering takes no checkpoints, so an undo would be slow.

    def __init__(self, rules: Rules[G_co], game: G_co, log: bytearray | None = None) -> None:
        self.rules = rules
        self.game = game
        self.log = bytearray() if log is None else log
        self.end = 0  # The log is played up to here, and the rest can be redone.
        self._checkpoints = [(0, game.snapshot())]
        self._since_checkpoint = 0

    def moves(self) -> list[MoveOf[G_co]]:
        return self._between(0, self.end)

    def _between(self, start: int, end: int) -> list[MoveOf[G_co]]:
        return [self.rules.move(code, numbers) for code, numbers in unpack(self.log, start, end)]

    def enter(self, *moves: MoveOf[G_co]) -> bytearray:
        """Plays all of the moves or, raising Illegal, none. Returns the packed entry."""
        before = self.game.snapshot() if len(moves) > 1 else None
        try:
            for move in moves:
                move.apply(self.game)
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

    def from_the_start(self) -> "Timeline[G_co]":
        """Returns a timeline before its first move, which can redo all that this one has played."""
        game = self.rules.start(self.game.names, self.game.options)
        return Timeline(self.rules, game, self.log[: self.end])

    def fork(self) -> "Timeline[G_co]":
        """Returns a timeline at the same place, which can go back without disturbing this one."""
        other = Timeline(self.rules, self.game.copy(), self.log[: self.end])
        other.end, other._checkpoints = self.end, self._checkpoints[:]
        return other

    def last_entry(self) -> list[MoveOf[G_co]]:
        return self._between(entry_start(self.log, self.end), self.end) if self.end else []

    def ahead(self) -> list[MoveOf[G_co]]:
        """Returns the moves that a redo would play."""
        return self._between(self.end, min(entry_end(self.log, self.end), len(self.log)))

    def redo(self) -> list[MoveOf[G_co]]:
        """Plays the next entry of the log, and returns its moves."""
        end = entry_end(self.log, self.end)
        moves = self._between(self.end, end)
        for move in moves:
            move.apply(self.game)
        self._reached(end)
        return moves

    def undo(self) -> list[MoveOf[G_co]]:
        """Takes back the last entry, and returns its moves."""
        start = entry_start(self.log, self.end)
        undone = self._between(start, self.end)
        while self._checkpoints[-1][0] > start:
            self._checkpoints.pop()
        self.end, snapshot = self._checkpoints[-1]
        self.game.restore(snapshot)
        self._since_checkpoint = 0
        for _ in self.play_to(start):
            pass
        return undone

    def play_to(self, end: int) -> Iterator[int]:
        """Redoes entries up to `end`, yielding the percentage done after each slice."""
        while self.end < end:
            for _ in range(_ENTRIES_A_SLICE):
                if self.end < end:
                    self.redo()
                if end - self.end > _NEAR_BYTES:
                    self._since_checkpoint = 0  # This far back, one checkpoint a slice will do.
            if self.end < end:
                self._checkpoint()
            yield 100 * self.end // end

    def _reached(self, end: int) -> None:
        self.end = end
        self._since_checkpoint += 1
        if self._since_checkpoint == _CHECKPOINT_EVERY and self.expects_undo:
            self._checkpoint()

    def _checkpoint(self) -> None:
        self._since_checkpoint = 0
        if self._checkpoints[-1][0] < self.end:
            last, snapshot = self._checkpoints[-1][1], self.game.snapshot()
            for name in last:
                if snapshot[name] == last[name]:
                    snapshot[name] = last[name]  # Both checkpoints can share one copy.
            self._checkpoints.append((self.end, snapshot))
        if len(self._checkpoints) > _MOST_CHECKPOINTS:
            self._thin_out()

    def _thin_out(self) -> None:
        """Drops the checkpoint that leaves the smallest gap for its age, so old ones are sparse."""
        at = [end for end, _ in self._checkpoints]
        gaps = [
            ((at[index + 1] - at[index - 1]) * 64 // (self.end - at[index]), index)
            for index in range(1, len(at) - 1)
        ]
        self._checkpoints.pop(min(gaps)[1])

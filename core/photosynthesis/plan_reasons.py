"""What a planned turn is good for, as figures that anybody can check on the board."""

from .board import SIDES, can_ripen, size_of
from .plans import Entry, apply_all
from .rules import Photosynthesis


def _light(game: Photosynthesis, seat: int, first: int, suns: int) -> tuple[int, int]:
    """Returns a seat's income over some suns, and the sum of the others' incomes."""
    incomes = [game.income(first + ahead) for ahead in range(suns)]
    own = sum([income[seat] for income in incomes])
    return own, sum([sum(income) for income in incomes]) - own


class Reason:
    """The reason for a turn's `actions`, without its end. `after` is the game after them."""

    def __init__(self, game: Photosynthesis, actions: list[Entry]) -> None:
        seat, turns, self.after = game.player(), game.suns_to_come(), game.copy()
        apply_all(self.after, actions)
        self.suns, self._waits = min(turns, SIDES), not actions
        before, after = [_light(g, seat, game.next_sun(), self.suns) for g in (game, self.after)]
        self._own, self._others = after[0] - before[0], after[1] - before[1]
        self._points = sum(self.after.tokens[seat]) - sum(game.tokens[seat])
        sizes = [size_of(self.after.board[cell]) for cell in self.after.cells_of(seat)]
        self._ripening = len([size for size in sizes if can_ripen(size, turns)])

    def line(self) -> str:
        """Returns the reason in a line that is short enough for the screen."""
        if self._waits:
            return "Keep the energy, and end the turn"
        if not self.suns:
            return f"The last turn: {self._points} points"
        return f"Light {self._own:+d}, others {self._others:+d}, {self._ripening} can ripen"

    def in_full(self) -> str:
        if self._waits or not self.suns:
            return self.line() + "."
        harvest = f"Harvests {self._points} points. " if self._points else ""
        suns = f"next {self.suns} suns" if self.suns > 1 else "last sun"
        light = f"your income changes by {self._own:+d} and the others' by {self._others:+d}"
        return f"{harvest}Over the {suns}, {light}; {self._ripening} of yours can still ripen."

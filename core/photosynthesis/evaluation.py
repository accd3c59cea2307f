"""What a position is worth to one seat, in hundredths of a point.

Only whole numbers are used, so that every Python judges alike.
"""

from typing import Dict, Tuple

from .board import LEAVES, MEDIUM, SIDES, SIZES, can_ripen, light, piece, size_of
from .rules import ENERGY_PER_POINT, MOST_ENERGY, Photosynthesis
from .supply import PRICES

# A weight has one value for each of _STAGES, which count the suns to come.
Weights = Dict[str, Tuple[int, ...]]

POINT = 100
_STAGES = (1, 5, 17)
# A piece of each size needs about this much more energy, purchases included.
_TO_HARVEST = (20, 17, 12, 4)


def _at_stage(weight: tuple[int, ...], suns: int) -> int:
    """Interpolates a weight on a straight line between the stages."""
    suns = min(max(suns, _STAGES[0]), _STAGES[-1])
    at = int(suns > _STAGES[1])
    rise, run = weight[at + 1] - weight[at], _STAGES[at + 1] - _STAGES[at]
    return weight[at] + rise * (suns - _STAGES[at]) // run


class Judge:
    """Judges positions in the current player's turn, by the shadows of so many `suns`."""

    def __init__(self, game: Photosynthesis, weights: Weights, suns: int) -> None:
        self._seat, self._seats, self._turns = game.player(), game.seats, game.suns_to_come()
        self._of = {name: _at_stage(weight, self._turns) for name, weight in weights.items()}
        self._shares = [self._of[size] for size in SIZES]
        # Each sun has its side, the number of incomes that it stands for, and its weight.
        self._suns = []
        nearness = 100
        for ahead in range(min(self._turns, suns)):
            times = (self._turns - ahead + suns - 1) // suns
            self._suns.append(((game.next_sun() + ahead) % SIDES, times, nearness))
            nearness = nearness * self._of["fading"] // 100
        self._board, self._as_it_stands = game.board[:], self._light(game.board)[0]

    def _light(self, board: bytearray) -> tuple[int, int, int]:
        """Returns the worth of the light and shade, all the income to come, and the next income."""
        own = others = coming = 0
        incomes = []
        for side, times, nearness in self._suns:
            income = light(board, side, self._seats)[1]
            incomes.append(income[self._seat])
            coming += incomes[-1] * times
            own += incomes[-1] * nearness
            others += (sum(income) - incomes[-1]) * nearness
        worth = own * self._of["light"] - others * self._of["shade"] // (self._seats - 1)
        return worth // 100, coming, incomes[0] if incomes else 0

    def site(self, cell: int) -> int:
        """Returns what a seed gains from its place, beside the token: the light it would have."""
        grown = self._board[:]
        grown[cell] = piece(self._seat, MEDIUM)
        gain = self._light(grown)[0] - self._as_it_stands
        return gain * self._of["site"] // 100 + LEAVES[cell] * self._of["centre"]

    def worth(self, game: Photosynthesis) -> int:
        seat, of = self._seat, self._of
        cells, worth = game.cells_of(seat), POINT * sum(game.tokens[seat])
        if not self._turns:  # In the last turn, the pieces only break a tie.
            return worth + POINT * (game.energy[seat] // ENERGY_PER_POINT) + len(cells)
        of_the_light, coming, soon = self._light(game.board)
        kept = min(game.energy[seat], max(MOST_ENERGY - soon, 0))
        bought = sum(
            [
                count * PRICES[size][0]
                for size, count in enumerate(game.supplies[seat].available)
                if can_ripen(size - 1, self._turns)
            ]
        )
        means = kept + (coming * of["trust"] + bought * of["bought"]) // 100
        return worth + of_the_light + kept * of["kept"] + self._harvests(game, cells, means)

    def _harvests(self, game: Photosynthesis, cells: list[int], means: int) -> int:
        """Returns what so much energy will bring in, spent on the ripest trees first."""
        worth = 0
        for size, leaves in sorted([(size_of(game.board[c]), LEAVES[c]) for c in cells])[::-1]:
            if means and can_ripen(size, self._turns):
                due, harvest = (
                    _TO_HARVEST[size],
                    game.stacks.next_token(leaves) * self._shares[size],
                )
                if means < due:
                    return worth + harvest * means * self._of["short"] // (100 * due)
                worth, means = worth + harvest, means - due
        return worth + means * self._of["spare"]

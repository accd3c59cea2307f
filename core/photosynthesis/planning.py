"""Finds a good turn, by playing actions on a copy of the game and judging what comes of them.

Every action goes through the game's own rules, so a plan is legal under any options and after any
correction.
"""

from typing import Iterator

from ..moves import MoveOf
from .board import CELLS, LARGE, SIDES
from .evaluation import Judge, Weights
from .moves import Buy, EndTurn, Place, Plant, Sow, acting_on
from .plans import Entry, apply_all
from .rules import FIRST_TREES, MOST_ENERGY, Photosynthesis
from .weights import WEIGHTS

_IGNORE_OTHERS_LIGHT = {"shade": (0, 0, 0)}
# Each level has its suns to look at, lines to follow at once, actions a turn, and changed weights.
_LEVELS = {
    1: (2, 1, 1, _IGNORE_OTHERS_LIGHT),
    2: (2, 1, CELLS, _IGNORE_OTHERS_LIGHT),
    3: (SIDES, 4, CELLS, {}),
}
_SEED_SITES_TRIED = 2
# After so many, the search follows one line to its end, which bounds the time.
_MOST_POSITIONS = 90


class _Line:
    def __init__(self, entries: list[Entry], sites: int, worth: int) -> None:
        self.entries = entries
        self.sites = sites  # The line's seeds gain this much from their places.
        self.worth = worth + sites


class Planner:
    """Plans a turn. Once `steps` has run out, `entries` is a first tree or the rest of the turn."""

    def __init__(self, game: Photosynthesis, level: int, weights: Weights = WEIGHTS) -> None:
        suns, self._width, self._most_actions, overruling = _LEVELS[level]
        self._start, self._game = game.snapshot(), game.copy()
        self._judge = Judge(game, dict(weights, **overruling), suns)
        self._sites: dict[int, int] = {}
        self._positions = 0
        self.entries: list[Entry] = []

    def plan(self) -> list[Entry]:
        """Runs all the steps at once, and returns the entries."""
        for _ in self.steps():
            pass
        return self.entries

    def steps(self) -> Iterator[None]:
        """Yields after each thing that it tries. Their number is not known in advance."""
        game = self._game
        is_placing = game.phase() == FIRST_TREES
        free = [cell for cell in range(CELLS) if not game.why_not_place(cell)]
        for cell in free if is_placing else game.seed_spaces():
            self._site(cell)
            yield
        if is_placing:
            self.entries = [[Place(cell)] for cell in self._best_sites(free)[:1]]
        else:
            yield from self._search()

    def _search(self) -> Iterator[None]:
        """Lengthens the best lines by one action at a time, and plays the best of any length."""
        best = _Line([], 0, self._judge.worth(self._game))
        lines = [best]
        while lines and len(lines[0].entries) < self._most_actions:
            width = self._width if self._positions < _MOST_POSITIONS else 1
            longer: list[_Line] = []
            seen: list[object] = []
            for line in lines:
                for found in self._after(line, seen):
                    place = len([each for each in longer if each.worth >= found.worth])
                    longer.insert(place, found)
                    del longer[width:]
                    yield
            lines = longer
            if lines and lines[0].worth > best.worth:
                best = lines[0]
        self._follow(best)
        self.entries = [[self._definite(move) for move in entry] for entry in best.entries]
        self.entries.append([EndTurn()])

    def _follow(self, line: _Line) -> None:
        self._game.restore(self._start)
        apply_all(self._game, line.entries)

    def _definite(self, move: MoveOf[Photosynthesis]) -> MoveOf[Photosynthesis]:
        """Names a seed's parent, which the search left open so that it could give way to growth."""
        for guess in self._game.guesses:
            if isinstance(move, Sow) and guess.seed == move.cell:
                return Plant(guess.parent, guess.seed)
        return move

    def _after(self, line: _Line, seen: list[object]) -> Iterator[_Line]:
        """Yields each longer line, unless another order of the same actions has reached it."""
        game = self._game
        self._follow(line)
        state = game.snapshot()
        for entry, site in self._actions():
            apply_all(game, [entry])
            position = bytes(game.board + game.energy + game.supplies[game.player()].available)
            if position not in seen:
                seen.append(position)
                self._positions += 1
                yield _Line(line.entries + [entry], line.sites + site, self._judge.worth(game))
            game.restore(state)

    def _actions(self) -> list[tuple[Entry, int]]:
        """Returns each action to try, with what it gains from its place."""
        game, found = self._game, []
        seat, shadows = game.player(), game.shadows()
        for cell in game.cells_of(seat):
            if game.can_act(cell, shadows):
                found.append((acting_on(game, cell), 0))
        for cell in self._best_sites(game.seed_spaces())[:_SEED_SITES_TRIED]:
            parents = game.parents_for(cell)
            found.append((acting_on(game, cell, parents[0], len(parents) > 1), self._site(cell)))
        if game.energy[seat] + game.income(game.next_sun())[seat] > MOST_ENERGY:
            found += [([Buy(size)], 0) for size in range(LARGE + 1) if not game.why_not_buy(size)]
        return found

    def _site(self, cell: int) -> int:
        if cell not in self._sites:
            self._sites[cell] = self._judge.site(cell)
        return self._sites[cell]

    def _best_sites(self, cells: list[int]) -> list[int]:
        return [cell for _, cell in sorted([(-self._site(cell), cell) for cell in cells])]

"""Seeded games between the levels and the baseline."""

import multiprocessing
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from core.photosynthesis import RULES
from core.photosynthesis.evaluation import Weights
from core.photosynthesis.planning import Planner
from core.photosynthesis.plans import Entry, apply_all
from core.photosynthesis.rules import FIRST_TREES, Photosynthesis
from core.photosynthesis.weights import WEIGHTS
from core.standings import Standings
from tools.dev.coach import baseline


class Player(NamedTuple):
    level: int  # Level 0 is the baseline.
    weights: Weights = WEIGHTS

    def entries(self, game: Photosynthesis, chance: Random) -> list[Entry]:
        if not self.level:
            return [baseline.next_entry(game, chance)]
        return Planner(game, self.level, self.weights).plan()


BASELINE = Player(0)


class Game(NamedTuple):
    """A game of `one`, in the seat that the seed gives, against `other` in every other seat."""

    one: Player
    other: Player
    seats: int
    seed: int
    options: dict[str, Any] = {}


class Outcome(NamedTuple):
    wins: float  # A shared win does not count.
    points: float
    best_of_the_others: float


def play(planned: Game) -> Outcome:
    """Plays a game. Levels use no chance, so two of them start from random first trees."""
    own, chance = planned.seed % planned.seats, Random(planned.seed // planned.seats)
    game = RULES.start([str(seat) for seat in range(planned.seats)], planned.options)
    while not game.finished():
        player = planned.one if game.player() == own else planned.other
        if game.phase() == FIRST_TREES and planned.other.level:
            player = BASELINE
        apply_all(game, player.entries(game, chance))
    standings = Standings(game)
    others = standings.totals[:own] + standings.totals[own + 1 :]
    return Outcome(standings.winners == [own], standings.totals[own], max(others))


def play_all(games: Sequence[Game]) -> list[Outcome]:
    with multiprocessing.Pool() as pool:
        return pool.map(play, games, chunksize=4)


def on_average(games: Sequence[Game]) -> Outcome:
    return Outcome(*map(fmean, zip(*play_all(games))))

"""Improves the weights by trial: all are nudged both ways at once, and move towards the better.

This is simultaneous perturbation (SPSA). Both sides of a nudge play the same seeded game, so that
much of the luck cancels.
"""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from core.photosynthesis.evaluation import Weights
from tools.common.paths import ROOT
from tools.dev.coach.matches import BASELINE, Game, Player, play_all

FILE = ROOT / "core/photosynthesis/weights.py"
_LEVEL = 3  # The other levels are only weakened forms of this one.
_GAME_PAIRS_A_STEP = 120
_TABLES = (2, 2, 3, 4)
_NUDGES = {"spare": 5, "kept": 4, "fading": 8, "shade": 15, "bought": 15, "short": 15}
_USUAL_NUDGE = 9
_PACE = 0.5  # At the first step, a weight moves this many nudges for each point that a nudge gains.


def _whole(keys: list[tuple[str, int]], values: list[float]) -> Weights:
    weights: Weights = {}
    for (name, _), value in zip(keys, values):
        weights[name] = (*weights.get(name, ()), round(value))
    return weights


def improved(weights: Weights, steps: int, seed: int) -> Iterator[tuple[Weights, float]]:
    """Yields the weights after each step, with their mean lead over the baseline in that step."""
    chance = Random(seed)
    keys = [(name, stage) for name, stages in weights.items() for stage in range(len(stages))]
    values = [float(weights[name][stage]) for name, stage in keys]
    sizes = [_NUDGES.get(name, _USUAL_NUDGE) for name, _ in keys]
    for step in range(steps):
        nudges = [
            [chance.choice((-size, size)) for size in sizes] for _ in range(_GAME_PAIRS_A_STEP)
        ]
        games = []
        for pair, nudge in enumerate(nudges):
            other = Player(_LEVEL, _whole(keys, values)) if pair % 3 else BASELINE
            table = _TABLES[pair % len(_TABLES)], chance.getrandbits(30)
            for way in (1, -1):
                nudged = _whole(keys, [value + way * by for value, by in zip(values, nudge)])
                games.append(Game(Player(_LEVEL, nudged), other, *table))
        leads = [each.points - each.best_of_the_others for each in play_all(games)]
        gains = [(up - down) / 2 for up, down in zip(leads[::2], leads[1::2])]
        pace = _PACE * (1 - step / (steps + 1))
        for at in range(len(values)):
            values[at] += pace * fmean(gain * nudge[at] for gain, nudge in zip(gains, nudges))
        against = [lead for lead, game in zip(leads, games) if game.other is BASELINE]
        yield _whole(keys, values), fmean(against)


def keep(weights: Weights) -> None:
    head = FILE.read_text(encoding="utf-8").partition("{\n")[0]
    rows = "".join(f'    "{name}": {stages},\n' for name, stages in weights.items())
    FILE.write_text(head + "{\n" + rows + "}\n", encoding="utf-8")

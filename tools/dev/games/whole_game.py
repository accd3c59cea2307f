"""Plays a whole game of any listed kind by its buttons, for the soak and the tests."""

from typing import TypeVar

from tools.dev.examples import example, longest
from tools.dev.games.random_play import play_at_random
from tools.replay import PILOTED, enter
from tools.replay.handheld import Handheld

_Handheld = TypeVar("_Handheld", bound=Handheld)


def play_whole(handheld: _Handheld, game: str, seats: int, seed: int = 1) -> _Handheld:
    """Plays from home to the standings: a likely game if it has a pilot, or else a random one."""
    if game in PILOTED:
        return enter(handheld, example(game, seats, seed, **longest(game)))
    play_at_random(handheld, game, seats, seed)
    return handheld

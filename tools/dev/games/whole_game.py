"""A whole game of any kind in the list, by its buttons: for the soak and the tests."""

from typing import TypeVar

from tools.dev.examples import example, longest
from tools.dev.games.random_play import play_at_random
from tools.replay import PILOTED, enter
from tools.replay.handheld import Handheld

_Handheld = TypeVar("_Handheld", bound=Handheld)


def play_whole(handheld: _Handheld, game: str, seats: int, seed: int = 1) -> _Handheld:
    """From the home screen to the standings: a likely game where it has a pilot, or else any."""
    if game in PILOTED:
        return enter(handheld, example(game, seats, seed, **longest(game)))
    play_at_random(handheld, game, seats, seed)
    return handheld

"""A whole game of any kind in the list, by its buttons: for the soak and the tests."""

from typing import TypeVar

from tools.examples import example, longest
from tools.replay import PILOTED, enter
from tools.replay.handheld import Handheld
from tools.replay.stroll import stroll

_Handheld = TypeVar("_Handheld", bound=Handheld)


def play_whole(handheld: _Handheld, game: str, seats: int, seed: int = 1) -> _Handheld:
    """From the home screen to the standings: a likely game where it has a pilot, or else any."""
    if game in PILOTED:
        return enter(handheld, example(game, seats, seed, **longest(game)))
    stroll(handheld, game, seats, seed)
    return handheld

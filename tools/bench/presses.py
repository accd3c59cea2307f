"""Presses for whole games, menus included, as `replay` enters the seeded examples."""

from collections.abc import Callable
from typing import Any

from tools.bench import Row
from tools.examples import example
from tools.replay import plan

_GAMES = 12


def _average(game: str, seats: tuple[int, ...], per: Callable[[Any], int]) -> float:
    records = [example(game, seats[seed % len(seats)], seed) for seed in range(_GAMES)]
    return round(sum(len(plan(record)) / per(record) for record in records) / _GAMES, 2)


def _players(record: Any) -> int:
    return len(record["players"])


def rows() -> list[Row]:
    per_move = _average("photosynthesis", (2, 3, 4), lambda record: len(record["moves"]))
    return [
        Row("Photosynthesis: presses per recorded move", per_move, "presses", 3),
        Row(
            "Arboretum: presses per 2-player game",
            _average("arboretum", (2,), bool),
            "presses",
            200,
        ),
        Row("Bosk: presses per player", _average("bosk", (2, 3, 4), _players), "presses", 75),
        Row(
            "Wingspan: presses per player",
            _average("wingspan", (2, 3, 4, 5), _players),
            "presses",
            55,
        ),
    ]

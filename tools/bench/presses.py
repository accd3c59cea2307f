"""Presses for whole games, menus included, as `replay` enters the seeded examples."""

from collections.abc import Callable
from typing import Any

from core import records, score
from tools.bench import Row
from tools.examples import example
from tools.replay import plan, sheets
from tools.replay.handheld import Handheld

_GAMES = 12


def _average(game: str, seats: tuple[int, ...], per: Callable[[Any], int]) -> float:
    games = [example(game, seats[seed % len(seats)], seed) for seed in range(_GAMES)]
    return round(sum(len(plan(record)) / per(record) for record in games) / _GAMES, 2)


def _players(record: Any) -> int:
    return len(record["players"])


def _once_set_up(record: Any) -> int:
    """The presses from the first number on, and on to the standings."""
    return len(plan(record)) - len(sheets.start(Handheld(), records.read(record).game).keys)


def _plain_sheet() -> float:
    """Menus included."""
    games = [example("wingspan", 4, seed, entry="points", oceania=False) for seed in range(_GAMES)]
    return round(sum(len(plan(record)) for record in games) / _GAMES, 2)


def _totals() -> float:
    presses = []
    for seed in range(_GAMES):
        for game in ("photosynthesis", "arboretum", "bosk", "wingspan"):
            players = score(example(game, 4, seed))["players"]
            totals = [{key: player[key] for key in ("name", "total")} for player in players]
            presses.append(_once_set_up({"game": game, "players": totals}) / len(totals))
    return round(sum(presses) / len(presses), 2)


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
        Row("Wingspan: presses for a plain sheet of four", _plain_sheet(), "presses", 95),
        Row("Only totals: presses per player, after set-up", _totals(), "presses", 8),
    ]

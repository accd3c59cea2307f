"""Presses and taps for whole games, menus included, as `replay` enters the seeded examples."""

from collections.abc import Callable
from typing import Any

from core import records, score
from core.games import title
from tools.dev.bench import Row
from tools.dev.examples import example
from tools.replay import plan, sheets
from tools.replay.handheld import Handheld

_GAMES = 12


def _average(game: str, seats: tuple[int, ...], per: Callable[[Any], int], touch: bool) -> float:
    games = [example(game, seats[seed % len(seats)], seed) for seed in range(_GAMES)]
    return round(sum(len(plan(record, touch)) / per(record) for record in games) / _GAMES, 2)


def _players(record: Any) -> int:
    return len(record["players"])


def _once_set_up(record: Any) -> int:
    """Counts the presses from the first number to the standings."""
    return len(plan(record)) - len(sheets.start(Handheld(), records.read(record).game).keys)


def _plain_sheet() -> float:
    """The count includes the menus."""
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


# Each has a game, its numbers of players, what is counted, and the budgets of presses and of taps.
_WHOLE_GAMES: tuple[tuple[str, tuple[int, ...], str, Callable[[Any], int], float, float], ...] = (
    ("photosynthesis", (2, 3, 4), "recorded move", lambda record: len(record["moves"]), 3, 1.3),
    ("arboretum", (2,), "2-player game", bool, 200, 100),
    ("bosk", (2, 3, 4), "player", _players, 75, 32),
    ("wingspan", (2, 3, 4, 5), "player", _players, 55, 32),
)


def rows() -> list[Row]:
    return [
        Row(
            f"{title(game)}: {unit} per {each}",
            _average(game, seats, per, unit == "taps"),
            unit,
            most,
        )
        for game, seats, each, per, *budgets in _WHOLE_GAMES
        for unit, most in zip(("presses", "taps"), budgets)
    ] + [
        Row("Wingspan: presses for a plain sheet of four", _plain_sheet(), "presses", 95),
        Row("Only totals: presses per player, after set-up", _totals(), "presses", 8),
    ]

"""Measures how often each level wins, and compares that with how often it must."""

from tools.dev.coach.matches import Game, Player, on_average

_GAMES = 200
# Each match has a level, its opponents' level (0 is the baseline), the number of seats, and the
# share of games that the first level must win.
_MATCHES = (
    (0, 0, 2, 0.0),
    (1, 0, 2, 0.0),
    (2, 0, 2, 0.0),
    (3, 0, 2, 0.85),
    (3, 0, 4, 0.505),
    (2, 1, 2, 0.65),
    (3, 2, 2, 0.65),
)


def _name(level: int) -> str:
    return f"level {level}" if level else "baseline"


def report() -> int:
    """Returns the exit status."""
    print("| Player | Against | Seats | Wins | Must win | Points | The best other's |")
    print("|---|---|--:|--:|--:|--:|--:|")
    missed = False
    for one, other, seats, least in _MATCHES:
        games = [Game(Player(one), Player(other), seats, seed) for seed in range(_GAMES)]
        wins, points, others = on_average(games)
        missed |= wins < least
        must = f"{least:.1%}" if least else ""
        cells = _name(one), _name(other), seats, f"{wins:.1%}", must, round(points), round(others)
        print("| " + " | ".join(map(str, cells)) + " |", flush=True)
    return missed

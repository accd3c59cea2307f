"""Bosk's trails and regions as text."""

from ..game import BLANK
from ..majority import OUTCOMES, outcomes
from ..options import POINTS
from .regions import REGIONS
from .rules import SUMMER_PRIZES, WINTER_PRIZES, Bosk


def _contest(game: Bosk, title: str, counts: list[int], table: bytes) -> str:
    shares = [
        f"{name} {count} ({OUTCOMES[outcome]}, +{table[outcome]})"
        for name, count, outcome in zip(game.names, counts, outcomes(counts))
        if count
    ]
    return f"  {title}: " + (", ".join(shares) or "nobody")


def explain(game: Bosk) -> list[str]:
    lines = ["Summer, by sum of tree values"]
    for trail, sums in enumerate(game.trails()):
        if any(sums):
            lines.append(_contest(game, game.trail_name(trail), sums, SUMMER_PRIZES))
    for seat, name in enumerate(game.names):
        if game.summer_corrections[seat] != BLANK:
            how = "corrected at the table" if game.all_planted() else "given as points"
            lines.append(f"  {how}: {name} has {game.summer()[seat]}")
    if game.detail == POINTS:
        lines.append("Winter was given as points.")
    elif game.is_counted() or game.any_typed():
        lines.append("Winter, by squares controlled")
        for region, counts in enumerate(game.counts()):
            title = REGIONS[region] + (
                ", corrected at the table" if game.is_corrected(region) else ""
            )
            lines.append(_contest(game, title, counts, WINTER_PRIZES))
    return lines

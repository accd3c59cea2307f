"""Wingspan's goals, nectar and bonus cards as text."""

from . import bonus
from .goals import goal_name
from .rules import GOAL, GOAL_POINTS, NECTAR, UNNAMED, Wingspan


def _title(game: Wingspan, row: int) -> str:
    goal = game.goals[row - GOAL] if row < NECTAR else UNNAMED
    return game.row_name(row) + ("" if goal == UNNAMED else ", " + goal_name(goal))


def explain(game: Wingspan) -> list[str]:
    lines = []
    for row in game.goal_rows() + game.nectar_rows():
        if row == GOAL_POINTS:
            lines.append("Round goals were given as points.")
            continue
        pays = ", ".join(str(prize) for prize in game.prizes(row)) or "1 each, up to 5"
        shares = [
            f"{name} {amount} (" + (place + ", " if place else "") + f"+{points})"
            for name, amount, place, points in zip(
                game.names, game.amounts(row), game.placings(row), game.points(row)
            )
        ]
        lines.append(f"{_title(game, row)} (pays {pays})")
        lines.append("  " + ", ".join(shares))
    for name, cards in zip(game.names, game.cards):
        for held in cards:
            counts = ", ".join(str(count) for count in held[1:])
            points = bonus.points(held[0], held[1:])
            lines.append(f"{name}: {bonus.CARDS[held[0]][0]} with {counts} pays {points}")
    return lines

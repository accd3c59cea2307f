"""Wingspan's goals, nectar, bonus cards and hummingbirds as text."""

from ..game import NOBODY
from .bonus import card_name
from .goals import UNNAMED, goal_name
from .options import DIFFICULTY
from .rows import FACE_DOWN, GOAL_POINTS, NECTAR_POINTS, row_name
from .rules import Wingspan


def _contest(game: Wingspan, row: int) -> list[str]:
    contest, goal = game.contest(row), game.goal_of(row)
    title = row_name(row) + ("" if goal == UNNAMED else ", " + goal_name(goal))
    shares = [
        f"{name} {count} (" + (place + ", " if place else "") + f"+{points})"
        for name, count, place, points in zip(
            game.names, contest.counts, contest.placings(), contest.points()
        )
    ]
    return [f"{title} (pays {contest.pays()})", "  " + ", ".join(shares)]


def explain(game: Wingspan) -> list[str]:
    as_points = ((GOAL_POINTS, "Round goals were"), (NECTAR_POINTS, "Nectar was"))
    lines = [what + " given as points." for row, what in as_points if row in game.rows()]
    for row in game.contest_rows():
        lines += _contest(game, row)
    for seat, (name, cards) in enumerate(zip(game.names, game.cards)):
        for held in cards:
            counts = ", ".join(str(count) for count in held.counts)
            lines.append(f"{name}: {card_name(held.card)} with {counts} pays {held.points()}")
        if cards and game.typed_bonus(seat):
            lines.append(f"{name}: other bonus cards pay {game.typed_bonus(seat)}")
        if None not in game.tokens(seat):
            lines.append(f"{name}: hummingbirds on " + ", ".join(map(str, game.tokens(seat))))
    if game.automa != NOBODY:
        count, points = game.amounts(FACE_DOWN)[game.automa], game.points(FACE_DOWN)[game.automa]
        level = DIFFICULTY.of(game.options)
        lines.append(f"{game.names[game.automa]}: at {level}, {count} face down pay {points}")
    return lines

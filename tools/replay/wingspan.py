"""Presses the buttons for a Wingspan record."""

from typing import Any

from core.records import Reading
from core.wingspan import bonus
from core.wingspan.goals import goal_name
from core.wingspan.rules import BLANK, BONUS, UNNAMED
from tools.replay.handheld import Handheld

_OPTIONS = (
    ("Follow", "entry"),
    ("Goal side", "goals"),
    ("European", "european"),
    ("Oceania", "oceania"),
)


def play(handheld: Handheld, reading: Reading) -> None:
    game: Any = reading.game
    handheld.set_up(
        game.NAME, game.seats, [(label, key, game.options[key]) for label, key in _OPTIONS]
    )
    handheld.choose("Start")
    by_rounds = game.options["entry"] == "rounds"
    named = [(r, goal) for r, goal in enumerate(game.goals) if goal != UNNAMED]
    if named and game.options["entry"] != "points":
        if not by_rounds:
            handheld.press("Y").choose("Goals and first player")
        for round, goal in named:
            handheld.choose(f"Goal {round + 1}", goal_name(goal))
        handheld.back_to_the_game()
    if by_rounds:
        handheld.choose("Start round 1")
    given = {(r, s) for r in game.rows() for s in range(game.seats) if game.sheet[r][s] != BLANK}
    while not handheld.game.finished() and (game.finished() or given):
        if not hasattr(handheld.view, "cells"):  # a round, its steps, or its result
            handheld.press("A")
            continue
        row, seat = handheld.view.cells[handheld.view.at]
        if row == BONUS and game.cards[seat]:
            _name_cards(handheld, game.cards[seat])
        handheld.number(game.amounts(row)[seat])
        given.discard((row, seat))
    handheld.break_ties(game.tie_breakers())


def _name_cards(handheld: Handheld, cards: tuple[tuple[int, ...], ...]) -> None:
    handheld.press("X")
    for card, *counts in cards:
        handheld.choose("Add a card", bonus.CARDS[card][0])
        handheld.number(*counts, *[0] * (len(handheld.view.cells) - len(counts)))
    handheld.press("B")
